import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Schema } from './schema';

export const DATABASE_FILE = 'cordon.sqlite';

export function openSqlite(dataDir: string): Kysely<Schema> {
  // The file holds credentials and the order of every deck.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Database(join(dataDir, DATABASE_FILE));
  // A commit is then with the operating system before it returns, and outlives our process.
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = NORMAL');
  // A checkpoint waits for the disk. At the default of 1,000 pages, one move in a hundred would.
  database.pragma('wal_autocheckpoint = 8000');
  database.pragma('foreign_keys = ON');

  // Kysely prepares each query anew. Values are never part of its text, so there are few.
  const statements = new Map<string, Database.Statement>();
  function prepare(text: string): Database.Statement {
    if (!statements.has(text)) statements.set(text, database.prepare(text));
    return statements.get(text)!;
  }
  const close = () => void database.close();
  const prepared = {
    prepare,
    close,
    get inTransaction() {
      return database.inTransaction;
    },
  };
  return new Kysely({ dialect: new SqliteDialect({ database: prepared }) });
}
