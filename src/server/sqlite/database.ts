import { join } from 'node:path';
import Database from 'better-sqlite3';
import { CompiledQuery, Kysely, type QueryResult } from 'kysely';
import type { Schema } from '../storage/schema';
import { batched } from './batched';
import { splitDialect } from './dialect';
import { WriterThread, type Statement } from './writer-thread';

export const DATABASE_FILE = 'cordon.sqlite';

/** The data version changes whenever another connection commits. */
const DATA_VERSION = CompiledQuery.raw('pragma data_version');
/** SQLite writes and syncs a page for this pragma, though nothing changes. */
const TRIAL_WRITE = CompiledQuery.raw('pragma user_version = 0');
const TRIAL_EVERY = 1000;
/** How long a failed write fails the check, since a small trial may fit where a move does not. */
const FAILURE_LASTS = 10_000;

const codeOf = (error: unknown) => (error as { code?: string }).code ?? '';
export const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/**
 * An SQLite file that is read on this thread and written on another. SQLite shows a commit to
 * readers only once it is synced, so nothing that can be read is lost in a power cut.
 */
export class SqliteDatabase {
  readonly kysely = new Kysely<Schema>({ dialect: splitDialect(this) });
  private readonly path: string;
  private readonly reader: Database.Database;
  /** Kysely would prepare each query anew. Values are never part of its text, so there are few. */
  private readonly prepared = new Map<string, Database.Statement>();
  /** Started by the first write. */
  private writer?: WriterThread;
  private readonly enqueue = batched((writes: Statement[][]) => this.commit(writes));
  private knownVersion: number;
  private othersWrote = false;
  private fault?: { error: unknown; until: number };
  private nextTrial = 0;

  constructor(dataDir: string) {
    this.path = join(dataDir, DATABASE_FILE);
    this.reader = new Database(this.path, { readonly: true });
    this.knownVersion = this.version();
  }

  read({ sql, parameters }: CompiledQuery): unknown[] {
    try {
      if (!this.prepared.has(sql)) this.prepared.set(sql, this.reader.prepare(sql));
      return this.prepared.get(sql)!.all(parameters);
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Writes that wait together share a commit and its sync. */
  write(queries: CompiledQuery[]): Promise<QueryResult<unknown>> {
    const statements = queries.map(({ sql, parameters }): Statement => [sql, parameters]);
    return this.enqueue(statements).catch((error) => this.fail(error));
  }

  /** Whether another program has written to the file since the last call. */
  takeOthersWrote(): boolean {
    // During a commit, a new version may be our own. The commit's answer will tell.
    const version = this.writer?.idle === false ? this.knownVersion : this.version();
    const wrote = this.othersWrote || version !== this.knownVersion;
    [this.knownVersion, this.othersWrote] = [version, false];
    return wrote;
  }

  /** Throws if the file takes no writes, or has shown damage. */
  async check(): Promise<void> {
    if (this.fault && Date.now() < this.fault.until) throw this.fault.error;
    if (Date.now() < this.nextTrial) return;
    this.nextTrial = Date.now() + TRIAL_EVERY;
    await this.write([TRIAL_WRITE]);
  }

  async close(): Promise<void> {
    // Writes end in order, so this empty one waits for the rest.
    if (this.writer) await this.enqueue([]).catch(() => {});
    // The last to close moves the write-ahead log into the file, which a reader cannot do.
    this.reader.close();
    await this.writer?.close();
  }

  private async commit(writes: Statement[][]): Promise<QueryResult<unknown>[]> {
    if (!this.reader.open) throw new Error('The database is closed.');
    this.writer ??= new WriterThread(this.path);
    const { results, othersWrote } = await this.writer.commit(writes);
    this.othersWrote ||= othersWrote;
    try {
      this.knownVersion = this.version();
    } catch {
      // The writes stand, so they must not be refused. The next read fails in the same way.
    }
    return results;
  }

  private version(): number {
    const [{ data_version }] = this.read(DATA_VERSION) as [{ data_version: number }];
    return data_version;
  }

  private fail(error: unknown): never {
    if (isDamage(error)) this.fault = { error, until: Infinity };
    else if (!codeOf(error).startsWith('SQLITE_CONSTRAINT') && this.fault?.until !== Infinity) {
      this.fault = { error, until: Date.now() + FAILURE_LASTS };
    }
    throw error;
  }
}
