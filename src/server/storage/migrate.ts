import { Migrator, type Kysely, type Migration } from 'kysely';
import type { Schema } from './schema';

export async function migrate(db: Kysely<Schema>, migrations: Record<string, Migration>) {
  const provider = { getMigrations: async () => migrations };
  const migrator = new Migrator({ db, provider, allowUnorderedMigrations: true });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
