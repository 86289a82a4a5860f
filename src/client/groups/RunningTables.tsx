import { useTranslation } from 'react-i18next';
import type { RunningTable } from '../../group-protocol';
import { sayStanding } from '../home/standing';
import lists from '../home/TableLists.module.css';
import { TableRow } from '../home/TableRow';
import { Card, Note } from '../parts/Card';
import { useServerTime } from '../time';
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

function Standing({ running }: { running: RunningTable }) {
  const { t } = useTranslation();
  const now = useServerTime();
  const { table, seat } = running;
  const own = { playerID: String(seat), yourMove: isYourMove(running), mayReturn: false };
  const names = table.seats.flatMap(({ keptFor }) => keptFor ?? []);
  const parts = table.started
    ? sayStanding(t, { ...running, ...own, matchID: table.matchID }, now)
    : [];
  if (names.length > 0) parts.push(t('room.needsMembers', { names }));
  return parts.length > 0 && <Note>{parts.join(' · ')}</Note>;
}

export function RunningTables({ group: { tables } }: GroupProps) {
  const { t } = useTranslation('groups');
  if (tables.length === 0) return null;
  return (
    <Card title={t('tables.title')}>
      <ul className={lists.list}>
        {tables.map((running) => (
          <TableRow
            key={running.table.matchID}
            table={running.table}
            status={t(statusOf(running))}
            detail={<Standing running={running} />}
            isUrgent={isYourMove(running) || isKeptForYou(running)}
          />
        ))}
      </ul>
    </Card>
  );
}
