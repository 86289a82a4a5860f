import { Database } from '../../server/postgres/database';
import { SqliteDatabase } from '../../server/sqlite/database';
import { SqliteStore } from '../../server/sqlite/store';
import { MatchStore } from '../../server/storage/match-store';
import { tempFolder, type Defer } from '../cleanups';
import { ThrowawayPostgres } from '../postgres';
import { freePort } from '../processes';
import { ServerProcess } from '../server-process';
import type { Check } from './audit';
import { databaseFaults, NODE_FAULTS, type Faults } from './faults';
import { SABOTAGE } from './sabotage';

/** Running servers, a way to read what they have stored, and what can be done to them. */
export interface Deployment {
  nodes: ServerProcess[];
  store: MatchStore;
  faults: Faults;
  sabotage?(check: Check): unknown;
}

async function startNodes(count: number, settings: Record<string, string>, defer: Defer) {
  const nodes: ServerProcess[] = [];
  while (nodes.length < count) {
    const node = new ServerProcess({ ...settings, BOT_PACE: '0.02', PORT: `${await freePort()}` });
    defer(() => node.stop());
    nodes.push(node);
  }
  return Promise.all(nodes.map((node) => node.start()));
}

export async function twoOnPostgres(NOTICE_HOSTS: string, defer: Defer): Promise<Deployment> {
  const postgres = await ThrowawayPostgres.create();
  defer(() => postgres.destroy());
  const database = await Database.open(postgres.url);
  defer(() => database.kysely.destroy());
  const nodes = await startNodes(2, { DATABASE_URL: postgres.url, NOTICE_HOSTS }, defer);
  return {
    nodes,
    store: new MatchStore(database.kysely),
    faults: { ...NODE_FAULTS, ...databaseFaults(postgres, database) },
    sabotage: (check) => SABOTAGE[check]({ database, nodes }),
  };
}

export async function oneOnSqlite(NOTICE_HOSTS: string, defer: Defer): Promise<Deployment> {
  const DATA_DIR = tempFolder(defer);
  const nodes = await startNodes(1, { DATA_DIR, NOTICE_HOSTS }, defer);
  const store = new SqliteStore(new SqliteDatabase(DATA_DIR));
  defer(() => store.disconnect());
  return { nodes, store, faults: NODE_FAULTS };
}
