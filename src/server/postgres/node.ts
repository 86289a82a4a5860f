import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { MatchNotification } from '../storage/cluster';
import { currentVersion } from '../storage/versions';
import type { Database } from './database';
import type { RelayMessage } from './relay-messages';
import { channelOf, EVERYONE, Session } from './session';

/** As stored in `node_messages`. Servers of earlier versions read these keys too. */
type Message =
  { news: MatchNotification; version?: number } | { letter: RelayMessage } | { joined: number };

interface Events {
  notification: [MatchNotification];
  relayed: [RelayMessage];
  /** Listening has stopped. */
  lost: [];
  resumed: [];
  nodesChanged: [live: number[]];
}

const HEARTBEAT = 1000;
const RECONNECT_AFTER = 250;
const BEATS_PER_CLEANUP = 30;

/** A state from a server of another version must not reach our `playerView`, which may leak it. */
function inOurVersion(notification: MatchNotification, version = 1): MatchNotification {
  if (notification.type !== 'moved') return notification;
  const { matchID, data } = notification;
  if (version === currentVersion(data.gameName)) return notification;
  return { type: 'changed', matchID, data, missedMove: true };
}

/** This server among the others: it stays connected, passes messages, and knows who is alive. */
export class ClusterNode extends EventEmitter<Events> {
  readonly id = randomInt(1, 1e9);
  /** The open session, or the attempt at the next. */
  private current!: Promise<Session>;
  private running?: Promise<void>;
  private readonly leaving = new AbortController();
  /** Cleared when a server joins, since it may be gone again before it is counted. */
  private knownNodes?: string;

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

  /** While the database is away, this rejects as soon as the next attempt to connect fails. */
  session(): Promise<Session> {
    return this.current;
  }

  publish(notification: MatchNotification): Promise<void> {
    const hasState = notification.type === 'moved';
    const version = hasState ? currentVersion(notification.data.gameName) : undefined;
    return this.send({ news: notification, version });
  }

  relay(message: RelayMessage, to: number): Promise<void> {
    return this.send({ letter: message }, to);
  }

  /** Under a lock, the commit sends it. NOTIFY has room only for an id, and is not private. */
  private async send(message: Message, to?: number): Promise<void> {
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
    if ('news' in message) this.emit('notification', inOurVersion(message.news, message.version));
    else if ('letter' in message) this.emit('relayed', message.letter);
    else this.knownNodes = undefined;
  }

  private async stayConnected(first: Session): Promise<void> {
    for (let session: Session | undefined = first; session; session = await this.reconnect()) {
      const { ended } = session;
      if (session !== first) this.emit('resumed');
      await this.heartbeat(session).catch(session.end.bind(session));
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
  private async heartbeat(session: Session): Promise<never> {
    const signal = AbortSignal.any([session.ended, this.leaving.signal]);
    for (let beats = 1; ; beats++) {
      // Waiting first lets the others reconnect too, after a restart of the database.
      await setTimeout(HEARTBEAT, undefined, { signal });
      const rows = await session.query<{ node: number }>(
        'select distinct node from live_nodes order by node',
      );
      const live = rows.map(({ node }) => node);
      if (this.knownNodes !== String(live)) {
        this.knownNodes = String(live);
        this.log.info({ node: this.id, nodes: live }, 'The servers have changed');
        this.emit('nodesChanged', live);
      }
      if (beats % BEATS_PER_CLEANUP === 0) {
        await session.query(`delete from node_messages where sent_at < now() - interval '1 min'`);
      }
    }
  }
}
