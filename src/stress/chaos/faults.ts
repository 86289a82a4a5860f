import { setTimeout } from 'node:timers/promises';
import { SILENCE_TIMEOUT, type Database } from '../../server/postgres/database';
import type { ThrowawayPostgres } from '../postgres';
import type { Picker } from '../seeded-pick';
import type { ServerProcess } from '../server-process';
import type { MatchSeries } from './match-series';
import { RECONNECT_AFTER } from './person';

interface FaultContext {
  nodes: ServerProcess[];
  tables: MatchSeries[];
  pick: Picker;
  /** Waits for every table to move on. */
  playGoesOn(): Promise<void>;
}

type Fault = (context: FaultContext) => Promise<unknown>;
export type Faults = Record<string, Fault>;

const endNode =
  (signal: 'SIGKILL' | 'SIGTERM'): Fault =>
  async ({ nodes, pick, playGoesOn }) => {
    const node = pick(nodes);
    await node.stop(signal);
    // The other must carry every table alone.
    if (nodes.length > 1) await playGoesOn();
    await node.start();
  };

/** Milliseconds after people begin to reconnect, so that a fault may hit any step of that. */
const DELAYS = Array.from({ length: 40 }, (_, step) => 5 * step);

const duringReconnects =
  (fault: Fault): Fault =>
  async (context) => {
    for (const person of context.tables.flatMap(({ people }) => people)) person.dropSockets();
    await setTimeout(RECONNECT_AFTER + context.pick(DELAYS));
    await fault(context);
  };

export const NODE_FAULTS: Faults = {
  'kill a node': endNode('SIGKILL'),
  'stop a node': endNode('SIGTERM'),
  'kill a node in a rush': duringReconnects(endNode('SIGKILL')),
  'stop a node in a rush': duringReconnects(endNode('SIGTERM')),
  async 'drop sockets'({ tables, pick }) {
    for (const person of tables.flatMap(({ people }) => people)) {
      if (pick([true, false])) person.dropSockets();
    }
  },
  /** Long enough for the node to lose its locks, and to wake up believing that it has them. */
  async 'freeze a node'({ nodes, pick }) {
    const { child } = pick(nodes);
    child!.kill('SIGSTOP');
    await setTimeout(SILENCE_TIMEOUT + 3000);
    child!.kill('SIGCONT');
  },
};

export const databaseFaults = (postgres: ThrowawayPostgres, database: Database): Faults => ({
  'restart the database': () => postgres.stop('cleanly').then(() => postgres.start()),
  'crash the database': () => postgres.stop('crash').then(() => postgres.start()),
  'cut database connections': () =>
    database.query(`select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = 'cordon' and pid <> pg_backend_pid() and random() < 0.5`),
});

const ROUND = [
  'kill a node',
  'drop sockets',
  'restart the database',
  'cut database connections',
  'stop a node',
  'crash the database',
  'drop sockets',
  'kill a node in a rush',
  'cut database connections',
  'stop a node in a rush',
];
const FREEZE_EVERY = 50;

/** Each round has the same faults in another order, so that a short run misses no quick kind. */
export function schedule(faults: Faults, count: number, pick: Picker): string[] {
  const left: string[] = [];
  return Array.from({ length: count }, (_, index) => {
    if ((index + 1) % FREEZE_EVERY === 0) return 'freeze a node';
    if (left.length === 0) left.push(...ROUND.filter((name) => name in faults));
    return left.splice(left.indexOf(pick(left)), 1)[0];
  });
}
