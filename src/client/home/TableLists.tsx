import { ArrowRight } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Table } from '../../protocol';
import { Button } from '../../ui';
import { findGameUi } from '../games';
import { fetchOpenTables, fetchTable, tablePath } from '../lobby';
import { forgetSeat, useHeldSeats } from '../memory';
import { Aside, Card } from '../parts/Card';
import { titleOf } from '../parts/settings';
import { TableSettings } from '../parts/TableSettings';
import { isGone, sayProblem } from '../problems';
import { useFetched } from '../requests';
import styles from './TableLists.module.css';

const REFRESH = 5000;
const ROWS_AT_A_TIME = 4;

function TableRow({ table, status }: { table: Table; status: string }) {
  const { t } = useTranslation();
  const game = findGameUi(table.game);
  const names = table.seats.flatMap(({ name }) => name ?? []);
  if (!game) return null;
  return (
    <li>
      <Link href={tablePath(table.matchID)} className={styles.row}>
        <div className={styles.about}>
          <p>
            <strong>{titleOf(t, game.name)}</strong> {t('list', { items: names })}
          </p>
          <TableSettings brief game={game} table={table} />
        </div>
        <span className={styles.status} data-finished={table.finished}>
          {status}
          <ArrowRight size={16} aria-hidden />
        </span>
      </Link>
    </li>
  );
}

export function OpenTables() {
  const { t } = useTranslation();
  const { value, problem } = useFetched(fetchOpenTables, REFRESH);
  const held = useHeldSeats();
  const tables = value?.tables.filter(
    ({ matchID }) => !held.some((seat) => seat.matchID === matchID),
  );
  const freeSeats = ({ seats }: Table) => seats.filter(({ name }) => name === null).length;
  return (
    <Card title={t('tables.open')}>
      {problem && <Aside>{sayProblem(problem)}</Aside>}
      {tables?.length === 0 && <Aside>{t('tables.noneOpen')}</Aside>}
      <ul className={styles.list}>
        {tables?.map((table) => (
          <TableRow
            key={table.matchID}
            table={table}
            status={t('tables.free', { count: freeSeats(table) })}
          />
        ))}
      </ul>
    </Card>
  );
}

function progressOf({ outcome, started }: Table) {
  if (outcome) return outcome.won ? 'won' : 'lost';
  return started ? 'playing' : 'waiting';
}

function YourTable({ matchID }: { matchID: string }) {
  const { t } = useTranslation();
  const { value, problem } = useFetched(useCallback(() => fetchTable(matchID), [matchID]));
  useEffect(() => {
    if (problem && isGone(problem)) forgetSeat(matchID);
  }, [problem, matchID]);
  return value && <TableRow table={value} status={t(`tables.${progressOf(value)}`)} />;
}

export function YourTables() {
  const { t } = useTranslation();
  const held = useHeldSeats();
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  if (held.length === 0) return null;
  return (
    <Card title={t('tables.yours')}>
      <ul className={styles.list}>
        {held.slice(0, rows).map(({ matchID }) => (
          <YourTable key={matchID} matchID={matchID} />
        ))}
      </ul>
      {held.length > rows && (
        <Button variant="quiet" size="sm" onPress={() => setRows(rows + ROWS_AT_A_TIME)}>
          {t('tables.older')}
        </Button>
      )}
    </Card>
  );
}
