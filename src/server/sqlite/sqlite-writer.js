// @ts-check
// The thread that makes every write to SQLite, so that the server never waits for the disk.
// It is JavaScript because Node loads a thread's file itself, also under Jest.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';

/** @typedef {import('./writer-thread').Statement} Statement */
/** @typedef {import('./writer-thread').Reply} Reply */

const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
/** @type {string} */
const path = workerData;

const database = new Database(path, { fileMustExist: true });
// A commit is then synced before it returns, and before any other connection can read it.
database.pragma('synchronous = FULL');
// On macOS, a plain sync stops at the drive's cache.
database.pragma('fullfsync = ON');
database.pragma('foreign_keys = ON');
// Writes wait for a checkpoint. At the default of 1,000 pages, about one in a hundred would.
database.pragma('wal_autocheckpoint = 8000');
// The write-ahead log grows while a backup is made. This shrinks it again.
database.pragma(`journal_size_limit = ${64 * 2 ** 20}`);

/** The data version changes whenever another connection commits. */
const dataVersion = database.prepare('pragma data_version').pluck();
let version = dataVersion.get();

const inodeOf = (/** @type {string} */ file) => statSync(file, { throwIfNoEntry: false })?.ino;
const inodes = [path, `${path}-wal`].map((file) => ({ file, inode: inodeOf(file) }));

/** @type {Map<string, Database.Statement>} */
const prepared = new Map();

function run(/** @type {Statement} */ [text, parameters]) {
  const statement = prepared.get(text) ?? database.prepare(text);
  prepared.set(text, statement);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

const transaction = database.transaction((/** @type {Statement[][]} */ writes) => {
  // SQLite would go on writing to a deleted file, which the next start cannot find.
  const gone = inodes.find(({ file, inode }) => inodeOf(file) !== inode);
  if (gone) throw new Error(`${basename(gone.file)} was deleted or replaced while in use.`);
  const results = writes.map((statements) => statements.map(run).at(-1) ?? { rows: [] });
  return { results, versionNow: dataVersion.get() };
});

/** @returns {Reply} */
function commit(/** @type {Statement[][]} */ writes) {
  try {
    const { results, versionNow } = transaction.immediate(writes);
    const othersWrote = versionNow !== version;
    version = versionNow;
    return { results, othersWrote };
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { failure: { message, code } };
  }
}

port.on('message', (/** @type {Statement[][] | 'close'} */ message) => {
  if (message !== 'close') return port.postMessage(commit(message));
  database.close();
  port.close();
});
