import fs from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { isLater, type Versioned } from '../storage/versions';
import {
  fileError,
  createDataFolder,
  DATABASE_FILES,
  requireSound,
  syncToDisk,
  upgrade,
} from './data-folder';
import { DATABASE_FILE } from './database';
import { FolderInUse, LOCK_FILE, lockFolder } from './folder-lock';

const WRITE_FAILURE = /^SQLITE_(FULL|IOERR_WRITE|IOERR_FSYNC)/;

async function using<T>(database: Database.Database, task: (it: Database.Database) => T) {
  try {
    return await task(database);
  } finally {
    database.close();
  }
}

/**
 * Makes a checked and synced copy of `source` in `folder`, for `place` to give it its name. It reads
 * one snapshot, so a server that writes meanwhile neither waits nor makes it start again.
 */
async function withCopy<T>(
  source: string,
  folder: string,
  place: (copy: string, matches: number) => Promise<T>,
): Promise<T> {
  if (!fs.existsSync(source)) throw new Error(`there is no ${source}`);
  if (fs.statSync(source).isDirectory()) throw new Error(`${source} is a folder, not a file`);
  const scratch = fs.mkdtempSync(join(folder, 'cordon-unfinished-'));
  const copy = join(scratch, DATABASE_FILE);
  try {
    // The copy holds names, chat and the order of every deck.
    fs.writeFileSync(copy, '', { mode: 0o600 });
    const matches = await copyInto(copy, source).catch((error) => {
      if (!WRITE_FAILURE.test(error.code)) throw fileError(source, error);
      throw new Error(`${folder} cannot take the copy (${error.message})`, { cause: error });
    });
    await syncToDisk(copy);
    const result = await place(copy, matches);
    await syncToDisk(folder);
    return result;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/** Returns the number of matches. */
async function copyInto(copy: string, source: string): Promise<number> {
  await using(new Database(source, { readonly: true }), (database) => {
    if (!database.prepare(`select 1 from sqlite_schema where name = 'matches'`).get()) {
      throw new Error('it is no database of Cordon');
    }
    database.prepare('vacuum into ?').run(copy);
  });
  return using(new Database(copy), (database) => {
    requireSound(database);
    return database.prepare('select count(*) from matches').pluck().get() as number;
  });
}

/** Copies the database to a new `file`, whether or not a server is using it. */
export async function backUp(dataDir: string, file: string): Promise<{ matches: number }> {
  if (fs.existsSync(file)) throw new Error(`${file} exists already, so choose a new name`);
  if (!fs.existsSync(dirname(file))) throw new Error(`there is no folder ${dirname(file)}`);
  return withCopy(join(dataDir, DATABASE_FILE), dirname(file), async (copy, matches) => {
    fs.renameSync(copy, file);
    return { matches };
  });
}

/** Moves the database into a new folder inside `dataDir`, and returns that folder. */
async function setAside(dataDir: string): Promise<string | undefined> {
  const present = DATABASE_FILES.filter((name) => fs.existsSync(join(dataDir, name)));
  if (present.length === 0) return undefined;
  const today = new Date().toISOString().slice(0, 10);
  const folder = fs.mkdtempSync(join(dataDir, `replaced-${today}-`));
  for (const name of present) fs.renameSync(join(dataDir, name), join(folder, name));
  // The old write-ahead log must be gone for good before the new file arrives, or would damage it.
  for (const changed of [folder, dataDir]) await syncToDisk(changed);
  return folder;
}

/** After a restore by root, the server's own user must be able to write. */
function giveToOwnerOf(dataDir: string, path: string): void {
  const { uid, gid } = fs.statSync(dataDir);
  if (process.getuid?.() === 0) fs.lchownSync(path, uid, gid);
}

function lockUnusedFolder(dataDir: string): () => void {
  try {
    return lockFolder(dataDir);
  } catch (cause) {
    if (!(cause instanceof FolderInUse)) throw cause;
    throw new Error(`a server is using ${dataDir}, so stop it first`, { cause });
  }
}

async function upgradeOrRefuse(database: Database.Database): Promise<void> {
  await upgrade(database);
  const versions = database.prepare<[], Versioned>('select distinct game, version from matches');
  if (versions.all().some(isLater))
    throw new Error('it has a match from a later version of Cordon');
}

/** Makes a copy of `file` the database. The one that it replaces is kept, in `keptIn`. */
export async function restore(dataDir: string, file: string) {
  await createDataFolder(dataDir);
  const unlock = lockUnusedFolder(dataDir);
  try {
    giveToOwnerOf(dataDir, join(dataDir, LOCK_FILE));
    return await withCopy(file, dataDir, async (copy, matches) => {
      // What the server would refuse is refused here, while nothing has changed.
      await using(new Database(copy), upgradeOrRefuse).catch((error) =>
        Promise.reject(fileError(file, error)),
      );
      giveToOwnerOf(dataDir, copy);
      const keptIn = await setAside(dataDir);
      fs.renameSync(copy, join(dataDir, DATABASE_FILE));
      return { matches, keptIn };
    });
  } finally {
    unlock();
  }
}
