import { BookOpen, Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { Logo } from '../parts/Logo';
import { SettingsButton } from '../parts/SettingsButton';
import styles from '../table/TableMenu.module.css';

interface ReviewMenuProps {
  openRules(): void;
  downloadRecord(): void;
}

export function ReviewMenu({ openRules, downloadRecord }: ReviewMenuProps) {
  const { t } = useTranslation(['client', 'ui', 'review']);
  const quiet = { variant: 'quiet', size: 'sm' } as const;
  return (
    <nav className={styles.menu} aria-label={t('review:menu')}>
      <Logo />
      <strong>{t('review:title')}</strong>
      <Button {...quiet} icon={BookOpen} aria-label={t('rules.menu')} onPress={() => openRules()} />
      <Button {...quiet} icon={Download} aria-label={t('ui:end.record')} onPress={downloadRecord} />
      <SettingsButton />
    </nav>
  );
}
