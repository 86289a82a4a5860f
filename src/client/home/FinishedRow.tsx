import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { TableInfo } from '../../protocol';
import { Note } from '../parts/Card';
import { reviewPath } from '../review/ReviewLink';
import styles from './TableLists.module.css';
import { TableRow } from './TableRow';

interface FinishedRowProps {
  table: TableInfo;
  day?: string;
  /** Goes beside the link to the review. */
  children?: ReactNode;
}

export function FinishedRow({ table, day, children }: FinishedRowProps) {
  const { t } = useTranslation();
  return (
    <TableRow
      table={table}
      status={t(table.outcome?.won ? 'tables.won' : 'tables.lost')}
      detail={day && <Note>{day}</Note>}
    >
      <div className={styles.actions}>
        <Link href={reviewPath({ source: 'table', id: table.matchID })}>{t('tables.review')}</Link>
        {children}
      </div>
    </TableRow>
  );
}
