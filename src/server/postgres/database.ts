import { AsyncLocalStorage } from 'node:async_hooks';
import { createHash } from 'node:crypto';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Schema } from '../storage/schema';
import { negotiate } from './tls';

/** How long, in ms, a silent server keeps its locks, and a silent database is waited for. */
export const SILENCE_TIMEOUT = 15_000;

const CONNECTION_OPTIONS: pg.ClientConfig = {
  application_name: 'cordon',
  connectionTimeoutMillis: 5000,
  query_timeout: 2 * SILENCE_TIMEOUT,
  idle_in_transaction_session_timeout: SILENCE_TIMEOUT,
  types: {
    // Our big integers are times and counts, which a number holds.
    getTypeParser: (type, format) =>
      type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
  },
};

/** A database may be set to confirm commits before they are synced. Stricter settings are kept. */
const SYNC_COMMITS = `select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off'`;

const optionsFor = async (url: string): Promise<pg.ClientConfig> => ({
  ...CONNECTION_OPTIONS,
  ...(await negotiate(url, async (attempt) => {
    const client = new pg.Client({ ...CONNECTION_OPTIONS, ...attempt }).on('error', () => {});
    await client.connect().finally(() => client.end());
  })),
});

/** Advisory locks are named by 64-bit numbers. */
export const lockNumber = (key: string) =>
  createHash('sha256').update(key).digest().readBigInt64BE() >> 1n;

/** What Kysely's transactions become inside a lock's. */
const NESTED = new Map([
  ['begin', 'savepoint nested'],
  ['commit', 'release nested'],
  ['rollback', 'rollback to nested; release nested'],
]);

interface Connection {
  query(text: string, values?: unknown[]): Promise<pg.QueryResult>;
  release(): void;
}

/** The transaction of a lock. `connection` is gone once it has ended. */
interface HeldLock {
  key: string;
  connection?: Connection;
}

/**
 * A pool in which a lock is a transaction, and every query made under the lock is part of it.
 * That is the fence: a server that loses a lock loses all that it wrote under it.
 */
export class Database {
  readonly kysely: Kysely<Schema>;
  private readonly pool: pg.Pool;
  private readonly heldLocks = new AsyncLocalStorage<HeldLock>();

  private constructor(
    private readonly url: string,
    options: pg.ClientConfig,
  ) {
    this.pool = new pg.Pool({ ...options, onConnect: (client) => client.query(SYNC_COMMITS) });
    // A broken connection leaves the pool, and whoever was using it gets the error from a query.
    this.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    const connect = async () => (await this.connect()) as unknown as PostgresPoolClient;
    const pool = { connect, end: () => this.pool.end() };
    this.kysely = new Kysely({ dialect: new PostgresDialect({ pool }) });
  }

  static async open(url: string): Promise<Database> {
    return new Database(url, await optionsFor(url));
  }

  /** Finds out again how to connect, since a restarted database may have other TLS settings. */
  async renegotiate(): Promise<void> {
    Object.assign(this.pool.options, await optionsFor(this.url));
  }

  get connectionOptions(): pg.ClientConfig {
    return this.pool.options;
  }

  /** Whether the caller runs under a lock. */
  get isUnderLock(): boolean {
    return this.heldLocks.getStore()?.connection !== undefined;
  }

  /**
   * Whether a lock on `key` would be taken under the caller's. One for the very same key cannot be
   * meant so: it comes from a timer that was set under the lock, and must wait for the lock.
   */
  nests(key: string): boolean {
    return this.isUnderLock && this.heldLocks.getStore()!.key !== key;
  }

  async query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    const connection = await this.connect();
    return connection.query(text, values).finally(connection.release);
  }

  /** A lock taken under another lasts as long as the outer one. */
  async lock<T>(key: string, task: () => Promise<T>): Promise<T> {
    const takeLock = `select pg_advisory_xact_lock(${lockNumber(key)})`;
    if (this.nests(key)) return this.query(takeLock).then(task);

    const connection = await this.borrow();
    const held: HeldLock = { key, connection };
    try {
      // Any stricter level would read as things stood before the wait for the lock.
      await connection.query(`begin isolation level read committed; ${takeLock}`);
      const result = await this.heldLocks.run(held, task).finally(() => delete held.connection);
      const { command } = await connection.query('commit');
      if (command !== 'COMMIT')
        throw new Error('A query failed under a lock, so nothing was kept.');
      return result;
    } catch (error) {
      // A rollback can only fail with the connection, which has the same effect.
      await connection.query('rollback').catch(() => {});
      throw error;
    } finally {
      connection.release();
    }
  }

  private async connect(): Promise<Connection> {
    const held = this.heldLocks.getStore()?.connection;
    if (!held) return this.borrow();
    return { query: (text, values) => held.query(NESTED.get(text) ?? text, values), release() {} };
  }

  private async borrow(): Promise<Connection> {
    const client = await this.pool.connect();
    let suspect = false;
    return {
      query: (text, values) =>
        client.query(text, values).catch((error) => {
          // After a timeout, nobody knows what state the connection is in.
          suspect = true;
          throw error;
        }),
      release: () => client.release(suspect),
    };
  }
}
