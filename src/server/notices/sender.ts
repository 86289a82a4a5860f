import type { Logger } from 'pino';
import type { BackgroundJobs } from '../background-jobs';
import type { Matches } from '../matches/matches';
import type { Metrics } from '../monitoring/metrics';
import { toChatPost } from './chat-services';
import type { Hosts } from './hosts';
import { Outbox, type Batch, type Due } from './outbox';
import { post, type Delivery } from './post';
import { Recipients, type Recipient } from './recipients';
import { WebPush } from './web-push';
import { wordForChat, wordForPlayer, wordTest, type Wording } from './words';

/** Each round sends a recipient at most one request, which is Slack's rate. */
const ROUND_EVERY = 1000;
const MOST_AT_ONCE = 64;
const TEST_LIFETIME = 60_000;

interface SenderParts {
  matches: Matches;
  hosts: Hosts;
  jobs: BackgroundJobs;
  metrics: Metrics;
  log: Logger;
}

/** Sends what is due in the outbox. Every server has one. */
export class NoticeSender {
  readonly recipients: Recipients;
  readonly webPush: WebPush;
  readonly hosts: Hosts;
  private readonly outbox: Outbox;
  private readonly underWay = new Map<string, Promise<void>>();
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(private readonly parts: SenderParts) {
    const { matches, hosts, metrics } = parts;
    this.hosts = hosts;
    this.recipients = new Recipients(matches.store.db);
    this.webPush = new WebPush(matches.store.db);
    this.outbox = new Outbox(matches, (reason) => metrics.droppedNotices.inc({ reason }));
  }

  start(): void {
    const round = () => this.parts.jobs.add('send notices', () => this.startRound());
    this.timer = setInterval(round, ROUND_EVERY);
  }

  /** Waits for the answers to the requests that have left, so that a restart loses none. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.idle();
  }

  async idle(): Promise<void> {
    await Promise.all(this.underWay.values());
  }

  /** Waits for no answer, so that a slow service holds up only its own recipients. */
  async startRound(): Promise<void> {
    for (const due of await this.outbox.due(4 * MOST_AT_ONCE)) {
      if (this.stopped || this.underWay.size >= MOST_AT_ONCE) return;
      const key = due.recipient_id ?? due.match_id;
      if (this.underWay.has(key)) continue;
      const sending = this.sendDue(due)
        .catch((err) => this.parts.log.error({ err }, 'A notice could not be seen to'))
        .finally(() => this.underWay.delete(key));
      this.underWay.set(key, sending);
    }
  }

  /** Goes out at once, and is not tried again. */
  async sendTest(recipient: Recipient): Promise<Delivery> {
    if (recipient.isGone) return { result: 'gone' };
    if (recipient.pausedUntil > Date.now()) return { result: 'busy' };
    const wording = wordTest(recipient.address.language);
    const delivery = await this.send(recipient, wording, '/', Date.now() + TEST_LIFETIME);
    await this.recipients.note(recipient, delivery);
    return delivery;
  }

  private async sendDue(due: Due): Promise<void> {
    // After the claim, a failure of the database must not keep the request from leaving.
    await this.webPush.keys();
    const batch = await this.outbox.claim(due);
    if (!batch) return;
    const delivery = await this.sendBatch(batch);
    const settle = async () => {
      await this.recipients.note(batch.recipient, delivery);
      await this.outbox.settle(batch, delivery);
    };
    await settle().catch(() => this.parts.jobs.add(`settle notice ${batch.claim}`, settle));
  }

  private sendBatch({ matchID, data, recipient, notices }: Batch): Promise<Delivery> {
    const { service, language } = recipient.address;
    const wording = (service === 'push' ? wordForPlayer : wordForChat)(language, data, notices);
    const expiresAt = Math.max(...notices.map(({ expires_at }) => expires_at));
    return this.send(recipient, wording, `/t/${matchID}`, expiresAt);
  }

  private async send({ address }: Recipient, wording: Wording, path: string, expiresAt: number) {
    const { metrics, log } = this.parts;
    const { service, language, site } = address;
    const request =
      address.service === 'push'
        ? await this.webPush.toPost(address, { ...wording, language, path }, expiresAt)
        : toChatPost(address, `${wording.title}: ${wording.body}`, site + path);
    const stop = metrics.notices.startTimer();
    const delivery = await post(this.hosts, request);
    // A webhook's key is in its URL, whereas a push service that says so finds fault with our token.
    if (service !== 'push' && [401, 403].includes(delivery.status!)) delivery.result = 'gone';
    const { result, status } = delivery;
    stop({ service, result });
    // The rest of the URL is a secret.
    const { host } = request.url;
    if (result !== 'sent') log.info({ service, host, result, status }, 'A notice was not accepted');
    return delivery;
  }
}
