// Web Push: RFC 8030, with VAPID (RFC 8292) and an encrypted payload (RFC 8291).
import { createHash } from 'node:crypto';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { encrypt, generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import type { PushKeys, PushMessage } from '../../notice-protocol';
import type { Schema } from '../storage/schema';
import type { Post } from './post';

const ENCODING = 'aes128gcm';
/** A token is valid for 12 hours, and Apple asks for no more than one new token an hour. */
const TOKEN_REUSED_FOR = 6 * 60 * 60_000;

/** Whom a push service may contact. It must be `https:` or `mailto:`, and Apple refuses localhost. */
const contactOf = (site: string) =>
  site.startsWith('https:') && new URL(site).hostname !== 'localhost'
    ? site
    : 'mailto:nobody@example.com';

/** Lets the service replace a table's undelivered notice, without learning the table's id. */
const topicOf = (path: string) => createHash('sha256').update(path).digest('hex').slice(0, 32);

export class WebPush {
  private pair?: VapidKeys;
  private readonly tokens = new LRUCache<string, string>({ max: 200, ttl: TOKEN_REUSED_FOR });

  constructor(private readonly db: Kysely<Schema>) {}

  /** Made at first use. Of servers that make them at once, all use the pair that was stored. */
  async keys(): Promise<VapidKeys> {
    if (this.pair) return this.pair;
    await this.db
      .insertInto('push_keys')
      .values({ id: 1, pair: JSON.stringify(generateVAPIDKeys()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { pair } = await this.db.selectFrom('push_keys').selectAll().executeTakeFirstOrThrow();
    return (this.pair = JSON.parse(pair));
  }

  async toPost(
    to: { url: string; site: string; keys: PushKeys },
    message: PushMessage,
    expiresAt: number,
  ): Promise<Post> {
    const url = new URL(to.url);
    const headers = {
      Authorization: await this.token(url.origin, contactOf(to.site)),
      'Content-Encoding': ENCODING,
      'Content-Type': 'application/octet-stream',
      TTL: String(Math.max(0, Math.ceil((expiresAt - Date.now()) / 1000))),
      Topic: topicOf(message.path),
      // A dozing phone gets nothing less urgent until it wakes.
      Urgency: 'high',
    };
    const { cipherText } = encrypt(to.keys.p256dh, to.keys.auth, JSON.stringify(message), ENCODING);
    return { url, headers, body: cipherText };
  }

  private async token(audience: string, contact: string): Promise<string> {
    const { publicKey, privateKey } = await this.keys();
    const name = `${audience} ${contact}`;
    const kept = this.tokens.get(name);
    if (kept) return kept;
    const { Authorization } = getVapidHeaders(audience, contact, publicKey, privateKey, ENCODING);
    this.tokens.set(name, Authorization);
    return Authorization;
  }
}
