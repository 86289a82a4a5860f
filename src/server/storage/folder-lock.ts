import { join } from 'node:path';
import Database from 'better-sqlite3';

/** Time enough for a server that is stopping to make way. */
const WAIT = 3000;

/**
 * Keeps other servers out of `dataDir`, and gives the function that lets them in again. The lock is
 * the operating system's, so a server that is killed leaves none behind.
 */
export function lockFolder(dataDir: string): () => void {
  const lock = new Database(join(dataDir, 'server.lock'), { timeout: WAIT });
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (cause) {
    lock.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new Error(
      'another server is using it, so stop that one or choose another folder with DATA_DIR or --data-dir',
      {
        cause,
      },
    );
  }
  return () => void lock.close();
}
