import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { SettingsLink } from '../../../ui';
import { Card, Note } from '../../parts/Card';
import type { TableSession } from '../session';

/** Explains a slow table in its waiting room. Orders given here hold from the very first turn. */
export function SlowCard({
  game,
  settings,
}: Pick<TableSession, 'game'> & { settings?: SettingsLink }) {
  const { t } = useTranslation();
  return (
    <Card title={t('pace.table')}>
      <Note>{t('pace.slowHelp')}</Note>
      <Suspense>{game.slow && settings && <game.slow.Orders settings={settings} />}</Suspense>
    </Card>
  );
}
