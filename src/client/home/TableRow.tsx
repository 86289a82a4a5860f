import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { TableInfo } from '../../protocol';
import { findGameUi } from '../games';
import { tablePath } from '../api';
import { titleOf } from '../parts/settings';
import { TableSettings } from '../parts/TableSettings';
import styles from './TableLists.module.css';

interface TableRowProps {
  table: TableInfo;
  status: string;
  isUrgent?: boolean;
  /** A line under the players' names. */
  detail?: ReactNode;
  /** More to press, beside the row. */
  children?: ReactNode;
}

export function TableRow({ table, status, isUrgent, detail, children }: TableRowProps) {
  const { t } = useTranslation();
  const game = findGameUi(table.game);
  const names = table.seats.flatMap(({ name }) => name ?? []);
  if (!game) return null;
  return (
    <li className={styles.entry}>
      <Link href={tablePath(table.matchID)} className={styles.row}>
        <p>
          <strong>{titleOf(t, game.name)}</strong> {t('list', { items: names })}
        </p>
        <div className={styles.details}>
          {detail}
          <TableSettings brief game={game} table={table} />
        </div>
        <span className={styles.status} data-finished={table.finished} data-urgent={isUrgent}>
          {status}
          <ArrowRight size={16} aria-hidden />
        </span>
      </Link>
      {children}
    </li>
  );
}
