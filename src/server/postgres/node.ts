import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { MatchNotification } from '../storage/cluster';
import type { Database } from './database';
import type { Letter } from './relay-messages';
import { channelOf, EVERYONE, Session } from './session';

type Message = { news: MatchNotification } | { letter: Letter } | { joined: number };

interface Events {
  news: [MatchNotification];
  letter: [Letter];
  /** Listening has stopped. */
  lost: [];
  resumed: [];
  nodesChanged: [live: number[]];
}

const BEAT = 1000;
const RECONNECT_AFTER = 250;
const BEATS_A_SWEEP = 30;

/** This server among the others: it stays connected, passes messages, and knows who is alive. */
export class ClusterNode extends EventEmitter<Events> {
  readonly id = randomInt(1, 1e9);
  /** The open session, or the attempt at the next. */
  private current!: Promise<Session>;
  private running?: Promise<void>;
  private readonly leaving = new AbortController();
  /** Cleared when a server joins, since it may be gone again before it is counted. */
  private roster?: string;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    super();
  }

  async join(): Promise<void> {
    this.current = this.connect();
    this.running = this.stayConnected(await this.current);
  }

  async leave(): Promise<void> {
    this.leaving.abort();
    await this.running;
  }

  /** While the database is away, it fails as soon as the next attempt to reach it does. */
  session(): Promise<Session> {
    return this.current;
  }

  /** Under a lock, it is sent by the commit. NOTIFY has room only for an id, and is not private. */
  async send(message: Message, to?: number): Promise<void> {
    await this.database.query(
      `with sent as (insert into node_messages (body) values ($2) returning id)
       select pg_notify($1, id::text) from sent`,
      [to === undefined ? EVERYONE : channelOf(to), JSON.stringify(message)],
    );
  }

  async isAlive(node: number): Promise<boolean> {
    const { rows } = await this.database.query('select from live_nodes where node = $1', [node]);
    return rows.length > 0;
  }

  private async connect(): Promise<Session> {
    const session = new Session(this.database.connectionOptions, this.id, (message) =>
      this.receive(message as Message),
    );
    try {
      await session.open();
      await this.send({ joined: this.id });
      return session;
    } catch (error) {
      await session.end(error);
      throw error;
    }
  }

  private receive(message: Message): void {
    if ('news' in message) this.emit('news', message.news);
    else if ('letter' in message) this.emit('letter', message.letter);
    else this.roster = undefined;
  }

  private async stayConnected(first: Session): Promise<void> {
    for (let session: Session | undefined = first; session; session = await this.reconnect()) {
      const { ended } = session;
      if (session !== first) this.emit('resumed');
      await this.beat(session).catch(session.end.bind(session));
      this.emit('lost');
      if (this.leaving.signal.aborted) return;
      this.log.error({ err: ended.reason }, 'The connection to the database was lost');
    }
  }

  private async reconnect(): Promise<Session | undefined> {
    while (!this.leaving.signal.aborted) {
      this.current = setTimeout(RECONNECT_AFTER)
        .then(() => this.database.renegotiate())
        .then(() => this.connect());
      const session = await this.current.catch(() => undefined);
      if (!session) continue;
      this.log.info('The connection to the database is back');
      return session;
    }
    return undefined;
  }

  /** Keeps the session from being taken for dead, and throws when it is over. */
  private async beat(session: Session): Promise<never> {
    const signal = AbortSignal.any([session.ended, this.leaving.signal]);
    for (let beats = 1; ; beats++) {
      // Waiting first lets the others reconnect too, after a restart of the database.
      await setTimeout(BEAT, undefined, { signal });
      const rows = await session.query<{ node: number }>(
        'select distinct node from live_nodes order by node',
      );
      const live = rows.map(({ node }) => node);
      if (this.roster !== String(live)) {
        this.roster = String(live);
        this.log.info({ node: this.id, nodes: live }, 'The servers have changed');
        this.emit('nodesChanged', live);
      }
      if (beats % BEATS_A_SWEEP === 0) {
        await session.query(`delete from node_messages where sent_at < now() - interval '1 min'`);
      }
    }
  }
}
