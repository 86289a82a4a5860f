import type { Logger } from 'pino';
import { postgresCluster } from '../postgres/cluster';
import { Database } from '../postgres/database';
import { ClusterNode } from '../postgres/node';
import { POSTGRES_MIGRATIONS } from '../postgres/schema';
import { StartError, type Settings } from '../settings';
import { singleNode } from '../sqlite/cluster';
import { fileError, createDataFolder, prepareDatabase } from '../sqlite/data-folder';
import { DATABASE_FILE, SqliteDatabase } from '../sqlite/database';
import { lockFolder } from '../sqlite/folder-lock';
import { SqliteStore } from '../sqlite/store';
import type { Cluster } from './cluster';
import { MatchStore } from './match-store';
import { migrate } from './migrate';
import { MIGRATIONS } from './schema';

/** Where matches are kept, and how the servers that keep them coordinate. */
export interface Backend {
  store: MatchStore;
  cluster: Cluster;
  /** Only on PostgreSQL. */
  node?: ClusterNode;
}

async function onSqlite(dataDir: string, log: Logger): Promise<Backend> {
  await createDataFolder(dataDir);
  const unlock = lockFolder(dataDir);
  try {
    await prepareDatabase(dataDir);
    const store = new SqliteStore(new SqliteDatabase(dataDir));
    // The check's trial write also syncs whatever a killed server had written and not yet synced.
    await store.check().catch(async (error) => {
      await store.disconnect();
      throw fileError(DATABASE_FILE, error);
    });
    return { store, cluster: singleNode(log, unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function onPostgres(url: string, log: Logger): Promise<Backend> {
  const database = await Database.open(url);
  const store = new MatchStore(database.kysely);
  const node = new ClusterNode(database, log);
  try {
    const migrations = { ...MIGRATIONS, ...POSTGRES_MIGRATIONS };
    await database.lock('migrations', () => migrate(database.kysely, migrations));
    await store.check();
    await node.join();
  } catch (error) {
    await database.kysely.destroy();
    throw error;
  }
  const cluster = postgresCluster(database, node, log);
  return { store, cluster, node };
}

export async function openBackend(
  { dataDir, databaseUrl }: Pick<Settings, 'dataDir' | 'databaseUrl'>,
  log: Logger,
): Promise<Backend> {
  try {
    return await (databaseUrl ? onPostgres(databaseUrl, log) : onSqlite(dataDir, log));
  } catch (error) {
    const place = databaseUrl ? 'the database at DATABASE_URL' : `DATA_DIR, ${dataDir}`;
    // A host with several addresses fails once for each, and the whole has no message.
    const { message } = error instanceof AggregateError ? error.errors[0] : error;
    throw new StartError(`Matches cannot be kept in ${place}: ${message.replace(/\.$/, '')}.`);
  }
}
