import pg from 'pg';
import { SILENCE_TIMEOUT } from './database';
import { NODE_LOCK } from './schema';

export const EVERYONE = 'cordon';
export const channelOf = (node: number) => `cordon_${node}`;

/**
 * The connection on which a server listens, and holds the locks that say that it is alive and
 * which bots it runs. Any error ends it for good.
 */
export class Session {
  private readonly client: pg.Client;
  private readonly ending = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  /** Ids in `node_messages`, in the order of their commits. */
  private unread: string[] = [];
  private nextBarrier?: Promise<unknown>;

  constructor(
    options: pg.ClientConfig,
    private readonly node: number,
    private readonly deliver: (message: unknown) => void,
  ) {
    this.client = new pg.Client({ ...options, query_timeout: SILENCE_TIMEOUT });
    this.client.on('error', (error) => void this.end(error));
    this.client.on('notification', ({ payload }) => {
      if (payload && this.unread.push(payload) === 1) this.enqueue(this.read).catch(() => {});
    });
  }

  get ended(): AbortSignal {
    return this.ending.signal;
  }

  async open(): Promise<void> {
    await this.enqueue(() => this.client.connect());
    // Shared, because the database may not yet have noticed the end of the session before.
    await this.query(`
      set idle_session_timeout = ${SILENCE_TIMEOUT};
      select pg_advisory_lock_shared(${NODE_LOCK}, ${this.node});
      listen ${EVERYONE};
      listen ${channelOf(this.node)}`);
  }

  async query<Row extends object>(text: string): Promise<Row[]> {
    return (await this.enqueue(() => this.client.query<Row>(text))).rows;
  }

  /** Returns once every message that was committed before the call has been delivered. */
  async catchUp(): Promise<void> {
    // Notifications come in the order of their commits, and one's own before the query's end.
    await (this.nextBarrier ??= this.enqueue(() => {
      this.nextBarrier = undefined;
      return this.client.query(`notify ${channelOf(this.node)}`);
    }));
    await this.enqueue(async () => {});
  }

  async end(reason: unknown): Promise<void> {
    if (this.ended.aborted) return;
    this.ending.abort(reason);
    await this.client.end();
  }

  private readonly read = async (): Promise<void> => {
    const ids = this.unread.splice(0);
    const { rows } = await this.client.query<{ body: string }>(
      `select body from unnest($1::bigint[]) with ordinality as heard (id, place)
       join node_messages using (id) order by place`,
      [ids],
    );
    if (rows.length < ids.length) throw new Error('Messages were deleted before they were read.');
    for (const { body } of rows) this.deliver(JSON.parse(body));
  };

  private enqueue<T>(step: () => Promise<T>): Promise<T> {
    const done = this.queue.then(() => (this.ended.throwIfAborted(), step()));
    this.queue = done.catch((error) => void this.end(error));
    return done;
  }
}
