import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { fileError, requireWritable } from './data-folder';
import { isDamage } from './database';

export const LOCK_FILE = 'server.lock';

/** Time enough for a server that is stopping to make way. */
const WAIT = 3000;

export class FolderInUse extends Error {}

function takeLock(path: string): Database.Database {
  const lock = new Database(path, { timeout: WAIT });
  try {
    return lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    throw error;
  }
}

function takeLockOrRepair(path: string): Database.Database {
  try {
    return takeLock(path);
  } catch (error) {
    if (!isDamage(error)) throw error;
    // The file should be empty. Nobody holds it, or SQLite could not have read the damage.
    truncateSync(path);
    return takeLock(path);
  }
}

/**
 * Keeps other servers out of `dataDir`, and returns the function that lets them in again. The lock is
 * the operating system's, so a server that is killed leaves none behind.
 */
export function lockFolder(dataDir: string): () => void {
  const path = join(dataDir, LOCK_FILE);
  requireWritable(path);
  try {
    const lock = takeLockOrRepair(path);
    return () => void lock.close();
  } catch (cause) {
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw fileError(LOCK_FILE, cause);
    throw new FolderInUse(
      'another server is using it, so stop that one or choose another folder with DATA_DIR or --data-dir',
      { cause },
    );
  }
}
