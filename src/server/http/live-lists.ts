import { PassThrough } from 'node:stream';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Context } from 'koa';
import type { Logger } from 'pino';
import { TIMES } from '../../protocol';
import { rateKey } from '../limits/rates';
import { refused } from '../refused';
import type { Cluster, MatchNotification } from '../storage/cluster';

/** How many lists one address may follow at once. */
export const MOST_FOLLOWED = 120;
/** In milliseconds. The changes within this time share one reading of each list. */
const REFRESH_EVERY = 500;
/** After work on a list, the server pauses this many times as long, so that moves come first. */
const PAUSE_FACTOR = 9;
const LONGEST_PAUSE = 1000;
/** How many visitors are written to before other work gets a turn. */
const BATCH = 50;
/** In bytes. A visitor who is this far behind is not reading. */
const LONGEST_BACKLOG = 256 * 1024;
/** A visitor who hears nothing for `TIMES.silentLine` reconnects. */
const PING_EVERY = TIMES.silentLine / 3;
const PING = 'event: ping\ndata:\n\n';

export interface ListSource {
  /** Visitors who give the same key share one reading. */
  key: string;
  load(): Promise<unknown>;
  /** In milliseconds. Time alone changes a list too, so an older reading is made again. */
  maxAge: number;
}

interface List extends ListSource {
  visitors: Set<PassThrough>;
  /** The event of the last reading. */
  event?: string;
  expiresAt: number;
  sentAt: number;
}

function changesLists(notification: MatchNotification): boolean {
  if (notification.type === 'closed') return true;
  if (notification.type === 'changed') return !notification.data.unlisted;
  return notification.type === 'moved' && Boolean(notification.data.gameover);
}

function endStreams({ visitors }: List): void {
  for (const stream of visitors) stream.end();
}

async function send(list: List, event: string): Promise<void> {
  list.sentAt = Date.now();
  const bytes = Buffer.from(event);
  for (const [index, stream] of [...list.visitors].entries()) {
    if (stream.writableLength > LONGEST_BACKLOG) stream.destroy();
    if (stream.writable) stream.write(bytes);
    if (index % BATCH === BATCH - 1) await setImmediate();
  }
}

/** Pushes the lists of tables and queues to visitors, as server-sent events. */
export class LiveLists {
  private readonly lists = new Map<string, List>();
  /** How many lists each address follows. */
  private readonly followed = new Map<string, number>();
  private readonly stopping = new AbortController();
  private readonly running = this.run();

  constructor(
    cluster: Cluster,
    private readonly proxies: number,
    private readonly log: Logger,
  ) {
    const expire = () => this.lists.forEach((list) => (list.expiresAt = 0));
    cluster.subscribe((notification) => changesLists(notification) && expire());
    cluster.onResume(expire);
  }

  /** Answers with the list as it is, and again whenever it differs. */
  follow(ctx: Context, source: ListSource): void {
    const stream = new PassThrough();
    this.count(stream, rateKey(ctx.req, this.proxies));
    ctx.type = 'text/event-stream';
    ctx.compress = false;
    // nginx would hold the events back, and a connection that is kept would delay a stop.
    ctx.set({ 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no', Connection: 'close' });
    ctx.body = stream;
    if (this.stopping.signal.aborted) return void stream.end();

    const fresh: List = { ...source, visitors: new Set(), expiresAt: 0, sentAt: 0 };
    const list = this.lists.get(source.key) ?? fresh;
    this.lists.set(list.key, list);
    list.visitors.add(stream);
    // An expired reading may be older than what the visitor has just fetched.
    if (list.event && list.expiresAt > 0) stream.write(list.event);
    else list.event = undefined;
    stream.on('close', () => {
      list.visitors.delete(stream);
      if (list.visitors.size === 0) this.lists.delete(list.key);
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.lists.forEach(endStreams);
    await this.running;
  }

  private count(stream: PassThrough, sender: string | null): void {
    if (sender === null) return;
    const count = this.followed.get(sender) ?? 0;
    if (count >= MOST_FOLLOWED) {
      const message = `Your address already follows ${MOST_FOLLOWED} lists: close one first.`;
      throw refused('tooFast', message, { params: { seconds: TIMES.silentLine / 1000 } });
    }
    this.followed.set(sender, count + 1);
    stream.on('close', () => {
      const left = this.followed.get(sender)! - 1;
      if (left > 0) this.followed.set(sender, left);
      else this.followed.delete(sender);
    });
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    const pause = (time: number) => setTimeout(time, null, { signal, ref: false }).catch(() => {});
    while (!signal.aborted) {
      await pause(REFRESH_EVERY);
      for (const list of [...this.lists.values()]) {
        const isExpired = Date.now() >= list.expiresAt;
        const needsPing = () => Date.now() - list.sentAt >= PING_EVERY;
        if (signal.aborted || list.visitors.size === 0 || !(isExpired || needsPing())) continue;
        const start = performance.now();
        if (isExpired) await this.read(list);
        if (needsPing()) await send(list, PING);
        await pause(Math.min(PAUSE_FACTOR * (performance.now() - start), LONGEST_PAUSE));
      }
    }
  }

  private async read(list: List): Promise<void> {
    list.expiresAt = Date.now() + list.maxAge;
    try {
      const event = `data: ${JSON.stringify(await list.load())}\n\n`;
      if (event !== list.event) await send(list, (list.event = event));
    } catch (err) {
      // A page then asks by the plain route, and is told what is wrong.
      this.log.error({ err }, 'A list could not be read');
      endStreams(list);
    }
  }
}
