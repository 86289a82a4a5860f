import { once, setMaxListeners } from 'node:events';
import AsyncLock from 'async-lock';
import type { Game, Server } from 'boardgame.io';
import { SocketIO } from 'boardgame.io/server';
import type { Logger } from 'pino';
import type { Server as SocketServer, ServerOptions, Socket } from 'socket.io';
import { LIMITS, TIMES } from '../../protocol';
import type { Origins } from '../http/origins';
import type { Metrics } from '../monitoring/metrics';
import { asRefused, refused } from '../refused';
import { admission } from './admission';
import { HANDLERS, type Connection } from './handlers';

type Dependencies = Omit<Connection, 'socket' | 'game'> & {
  origins: Origins;
  metrics: Metrics;
  log: Logger;
};

/** How long a stop waits for a socket to take what it has been sent. */
const FLUSH_TIMEOUT = 500;

function socketOptions({ origins }: Dependencies): Partial<ServerOptions> {
  return {
    cors: { origin: origins.listed, exposedHeaders: 'Retry-After' },
    serveClient: false,
    // A connection can die silently, even at a server's end, and only a missed ping shows that.
    pingInterval: TIMES.silentLine / 3,
    pingTimeout: (TIMES.silentLine * 2) / 3,
    maxHttpBufferSize: LIMITS.body,
  };
}

/** socket.io would search each message for binary data, which takes longer than encoding it. */
function sendTextOnly({ encoder }: SocketServer): void {
  encoder.encode = (packet) => [encoder['encodeAsString'](packet)];
}

/** boardgame.io's socket protocol, with handlers that trust no client and always answer. */
export class GuardedTransport extends SocketIO {
  io?: SocketServer;
  private readonly sockets = new Set<Socket>();
  private closing = false;
  private readonly answering = new Set<Promise<void>>();
  /** Keeps each socket's messages in the order that they were sent. */
  private readonly socketLocks = new AsyncLock();

  constructor(private readonly parts: Dependencies) {
    super({ socketOpts: socketOptions(parts) as ServerOptions });
  }

  override init(app: Server.App & { _io?: SocketServer }, games: Game[]): void {
    // Given no games, the stock transport attaches socket.io to the app and adds none of its own handlers.
    super.init(app, []);
    this.io = app._io;
    sendTextOnly(this.io!);
    this.io!.engine.use(admission(this.parts));
    for (const { name } of games) {
      this.io!.of(name!).on('connection', (socket) => {
        this.serve({ ...this.parts, socket, game: name! });
      });
    }
  }

  /** Closes the HTTP server too. Clients see a dropped connection, and keep reconnecting. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all(this.answering);
    // Closing the server would drop the answers that are still to be sent. This sends them first.
    const signal = AbortSignal.timeout(FLUSH_TIMEOUT);
    setMaxListeners(0, signal);
    const closings = [...this.sockets].map(({ conn }) => {
      const closed = once(conn, 'close', { signal });
      conn.close();
      return closed;
    });
    await Promise.allSettled(closings);
    await this.io?.close();
  }

  private serve(connection: Connection): void {
    const { socket, subscriptions } = connection;
    this.sockets.add(socket);
    socket.onAny((event: string, ...args: unknown[]) => {
      const answer = this.answer(connection, event, args);
      this.answering.add(answer);
      void answer.then(() => this.answering.delete(answer));
    });
    socket.on('disconnect', () => {
      this.sockets.delete(socket);
      if (this.closing) return;
      // A departure must never be dropped, however many messages are waiting.
      this.socketLocks
        .acquire(socket.id, () => subscriptions.unsubscribe(socket), { maxPending: Infinity })
        .catch((err) => this.parts.log.error({ err }, 'A departure could not be recorded'));
    });
  }

  private async answer(connection: Connection, event: string, args: unknown[]): Promise<void> {
    const { socket, rateLimit } = connection;
    const acknowledge =
      typeof args.at(-1) === 'function' && (args.pop() as (answer: object) => void);
    const { metrics, log } = this.parts;
    const labels = { event: HANDLERS.has(event) ? event : 'other', result: 'ok' };
    const stopTimer = metrics.messages.startTimer();
    try {
      if (this.closing) throw refused('serverError', 'The server is stopping. Try again.');
      const result = await this.socketLocks.acquire(socket.id, async () => {
        await rateLimit('messages', socket.request);
        const handler = HANDLERS.get(event);
        if (!handler) throw refused('badRequest', 'The events are sync, update and chat.');
        return handler(connection, ...args);
      });
      if (acknowledge) acknowledge({ ok: true, ...result });
    } catch (error) {
      const { problem } = asRefused(error, log);
      labels.result = problem.code;
      if (acknowledge) acknowledge({ ok: false, refusal: problem });
      else if (HANDLERS.has(event)) socket.emit('refused', event, problem);
      // A stock client asks to sync only when it connects, so it must be made to connect again.
      if (event === 'sync' && problem.code === 'serverError') socket.conn.close();
    }
    const seconds = stopTimer(labels);
    log.debug({ ...labels, seconds }, 'Answered a message');
  }
}
