import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { RunningTable } from '../../group-protocol';
import lists from '../home/TableLists.module.css';
import { TableRow } from '../home/TableRow';
import { Card, Note } from '../parts/Card';
import { describeSeats } from '../table/seating';
import type { GroupProps } from './GroupPage';

export const isKeptForYou = ({ table, seat }: RunningTable) =>
  seat !== null && table.seats[seat].keptFor !== undefined;

export const isYourMove = ({ table, awaited, seat }: RunningTable) =>
  seat !== null && awaited.includes(seat) && !table.seats[seat].bot;

function statusOf(running: RunningTable) {
  if (isYourMove(running)) return 'client:yourMove';
  if (isKeptForYou(running)) return 'tables.kept';
  if (running.seat === null)
    return running.table.started ? 'client:tables.watch' : 'client:tables.waiting';
  return running.table.started ? 'client:tables.playing' : 'client:tables.waiting';
}

function sayAwaited(t: TFunction, { table, awaited }: RunningTable) {
  const seats = describeSeats(t, table);
  const names = table.started
    ? awaited.map((seat) => seats[seat].name)
    : table.seats.flatMap(({ keptFor }) => keptFor ?? []);
  return names.length > 0 && <Note>{t('groups:tables.awaited', { names })}</Note>;
}

export function RunningTables({ group: { tables } }: GroupProps) {
  const { t } = useTranslation('groups');
  const { t: tClient } = useTranslation();
  if (tables.length === 0) return null;
  return (
    <Card title={t('tables.title')}>
      <ul className={lists.list}>
        {tables.map((running) => (
          <TableRow
            key={running.table.matchID}
            table={running.table}
            status={t(statusOf(running))}
            detail={sayAwaited(tClient, running)}
            isUrgent={isYourMove(running) || isKeptForYou(running)}
          />
        ))}
      </ul>
    </Card>
  );
}
