import { Migrator, type Kysely, type Migration } from 'kysely';
import type { Schema } from './schema';

/** How Kysely reports a migration that the database has had and this version lacks. */
const UNKNOWN_MIGRATION = /previously executed migration (\S+) is missing/;

export async function migrate(db: Kysely<Schema>, migrations: Record<string, Migration>) {
  const provider = { getMigrations: async () => migrations };
  const migrator = new Migrator({ db, provider, allowUnorderedMigrations: true });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const unknown = UNKNOWN_MIGRATION.exec(String(error))?.[1];
  throw unknown ? new Error(`it is from a later version of Cordon, with ${unknown}`) : error;
}
