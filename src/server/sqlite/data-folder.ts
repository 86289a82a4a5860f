import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { migrate } from '../storage/migrate';
import { MIGRATIONS, type Schema } from '../storage/schema';
import { DATABASE_FILE, isDamage } from './database';

/** The database, its write-ahead log, and that log's index. */
export const DATABASE_FILES = [DATABASE_FILE, `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-shm`];

/** Syncs a file's contents, or the names in a folder. */
export async function syncToDisk(path: string): Promise<void> {
  const isFolder = statSync(path).isDirectory();
  // Windows cannot sync a folder.
  if (isFolder && process.platform === 'win32') return;
  const handle = await open(path, isFolder ? 'r' : 'r+');
  await handle.sync().finally(() => handle.close());
}

/** SQLite would open a file that it may not write as read-only, without a word. */
export function requireWritable(path: string, name = basename(path)): void {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT') return;
    const remedy =
      code === 'EROFS' ? 'its disk is read-only' : 'check its owner and its permissions';
    throw new Error(`${name} cannot be written (${code}): ${remedy}`, { cause });
  }
}

export async function createDataFolder(dataDir: string): Promise<void> {
  // The folder holds names, chat and the order of every deck.
  const firstCreated = mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  requireWritable(dataDir, 'the folder');
  // SQLite syncs the names of its files, but not the names of the folders above them.
  if (!firstCreated) return;
  for (let folder = dataDir; folder.length >= firstCreated.length; folder = dirname(folder)) {
    await syncToDisk(dirname(folder));
  }
}

/** Reads every page, and throws as SQLite does when a query meets damage. */
export function requireSound(database: Database.Database): void {
  if (database.pragma('quick_check(1)', { simple: true }) === 'ok') return;
  throw new Database.SqliteError('database disk image is malformed', 'SQLITE_CORRUPT');
}

/** An error of SQLite's, with the name of the file that it is about. */
export function fileError(name: string, cause: unknown, remedyForDamage = ''): Error {
  const { message } = cause as Error;
  const fault = isDamage(cause)
    ? `is damaged (${message})${remedyForDamage}`
    : `cannot be used (${message})`;
  return new Error(`${name} ${fault}`, { cause });
}

export const upgrade = (database: Database.Database) =>
  migrate(new Kysely<Schema>({ dialect: new SqliteDialect({ database }) }), MIGRATIONS);

/** Leaves a sound database with today's schema in `dataDir`. Needs the folder's lock. */
export async function prepareDatabase(dataDir: string): Promise<void> {
  const paths = DATABASE_FILES.map((name) => join(dataDir, name));
  for (const path of paths) requireWritable(path);
  const [size, logSize] = paths.map((path) => statSync(path, { throwIfNoEntry: false })?.size);
  // SQLite would delete the log, and begin again with no matches.
  if (logSize && !size) {
    const [file, log] = DATABASE_FILES;
    throw new Error(
      `${file} is missing or empty, though ${log} is not: put it back, or use cordon restore`,
    );
  }

  let database: Database.Database | undefined;
  try {
    database = new Database(paths[0]);
    requireSound(database);
    database.pragma('journal_mode = WAL');
    await upgrade(database);
  } catch (error) {
    throw fileError(DATABASE_FILE, error, ': put a backup in its place with cordon restore');
  } finally {
    database?.close();
  }
}
