import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Note } from '../parts/Card';

/** For a member in a new browser, who would otherwise join a second time. */
export function KnownElsewhere() {
  const { t } = useTranslation('groups');
  return (
    <Note>
      {t('join.elsewhere')} <Link href="/me">{t('join.recover')}</Link>
    </Note>
  );
}
