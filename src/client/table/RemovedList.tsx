import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { readmitPlayer } from '../api';
import { useAction } from '../useAction';
import styles from './SeatList.module.css';
import type { TableSession } from './session';

/** Lists the removed players for the host, who may have removed one by mistake. */
export function RemovedList({ session: { table, held, seat } }: { session: TableSession }) {
  const { t } = useTranslation();
  const { run } = useAction();
  if (!held || seat !== table.host || table.finished || table.removed.length === 0) return null;
  return (
    <ul className={styles.seats} aria-label={t('seats.keptOut')}>
      {[...new Set(table.removed)].map((name) => (
        <li key={name} data-kind="empty">
          <div className={styles.who}>{t('seats.wasRemoved', { name })}</div>
          <div className={styles.controls}>
            <Button size="sm" onPress={() => run(() => readmitPlayer(held, name))}>
              {t('seats.readmit')}
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
