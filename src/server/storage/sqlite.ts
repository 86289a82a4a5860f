import { open } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Schema } from './schema';

export const DATABASE_FILE = 'cordon.sqlite';

const FLUSH_EVERY = 500;

/** SQLite locks only its other two files, so closing this one releases nothing. */
async function flush(writeAheadLog: string): Promise<void> {
  const file = await open(writeAheadLog, 'r+');
  await file.datasync().finally(() => file.close());
}

export function openSqlite(dataDir: string): Kysely<Schema> {
  const path = join(dataDir, DATABASE_FILE);
  const database = new Database(path);
  // A commit is then with the operating system before it returns, and outlives our process.
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = NORMAL');
  // A checkpoint waits for the disk. At the default of 1,000 pages, one move in a hundred would.
  database.pragma('wal_autocheckpoint = 8000');
  database.pragma('foreign_keys = ON');
  // Off the main thread, so that a checkpoint has little to wait for. SQLite reports disk faults.
  const flusher = setInterval(() => flush(`${path}-wal`).catch(() => {}), FLUSH_EVERY).unref();

  // Kysely prepares each query anew. Values are never part of its text, so there are few.
  const statements = new Map<string, Database.Statement>();
  function prepare(text: string): Database.Statement {
    if (!statements.has(text)) statements.set(text, database.prepare(text));
    return statements.get(text)!;
  }
  function close(): void {
    clearInterval(flusher);
    database.close();
  }
  const prepared = {
    prepare,
    close,
    get inTransaction() {
      return database.inTransaction;
    },
  };
  return new Kysely({ dialect: new SqliteDialect({ database: prepared }) });
}
