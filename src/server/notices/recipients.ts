import { createHash } from 'node:crypto';
import type { Kysely, Selectable } from 'kysely';
import { NOTICE_LIMITS, type ChatService, type PushKeys } from '../../notice-protocol';
import type { Schema } from '../storage/schema';
import type { Delivery } from './post';
import type { Language } from './words';

export type Address = {
  url: string;
  language: Language;
  /** The origin at which the site was being used. The server knows no name of its own. */
  site: string;
} & ({ service: 'push'; keys: PushKeys } | { service: ChatService });

export interface Recipient {
  id: string;
  personID: string | null;
  address: Address;
  pausedUntil: number;
  isGone: boolean;
}

export type WebhookOwner = { group_id: string } | { match_id: string };

export const subscriptionID = (endpoint: string) =>
  createHash('sha256').update(endpoint).digest('base64url');

/** Named after its owner, who therefore has only one. */
export const webhookID = (owner: WebhookOwner) =>
  'group_id' in owner ? `group ${owner.group_id}` : `table ${owner.match_id}`;

const toRecipient = (
  row: Selectable<Schema['recipients']> & { person_id: string | null },
): Recipient => ({
  id: row.id,
  personID: row.person_id,
  address: JSON.parse(row.address),
  pausedUntil: row.paused_until,
  isGone: row.gone === 1,
});

const FRESH = { paused_until: 0, gone: 0 } as const;

/** Push subscriptions and webhooks. */
export class Recipients {
  constructor(private readonly db: Kysely<Schema>) {}

  async find(id: string): Promise<Recipient | undefined> {
    const row = await this.all().where('id', '=', id).executeTakeFirst();
    return row && toRecipient(row);
  }

  /** The one that was renewed last comes first. */
  async subscriptionsOf(personID: string): Promise<Recipient[]> {
    const query = this.all().where('person_id', '=', personID);
    return (await query.orderBy('saved_at', 'desc').execute()).map(toRecipient);
  }

  /** Takes the subscription from whoever used that browser before. */
  async subscribe(person: { id: string; keyHash: string }, address: Address): Promise<void> {
    const renewed = {
      key_hash: person.keyHash,
      address: JSON.stringify(address),
      saved_at: Date.now(),
    };
    const id = subscriptionID(address.url);
    await this.db
      .insertInto('recipients')
      .values({ id, ...renewed, ...FRESH })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(renewed))
      .execute();
    const others = (await this.subscriptionsOf(person.id)).filter((other) => other.id !== id);
    for (const oldest of others.slice(NOTICE_LIMITS.subscriptions - 1))
      await this.remove(oldest.id);
  }

  async setWebhook(owner: WebhookOwner, address: Address): Promise<void> {
    const row = { address: JSON.stringify(address), saved_at: Date.now(), ...FRESH };
    await this.db
      .insertInto('recipients')
      .values({ id: webhookID(owner), ...owner, ...row })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
  }

  async copyWebhook(from: WebhookOwner, to: WebhookOwner): Promise<void> {
    const webhook = await this.find(webhookID(from));
    if (webhook && !webhook.isGone) await this.setWebhook(to, webhook.address);
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('recipients').where('id', '=', id).execute();
  }

  /** Keeps what a service has said of an address, unless that has been replaced meanwhile. */
  async note({ id, address }: Recipient, { result, retryAt }: Delivery): Promise<void> {
    if (result !== 'gone' && !retryAt) return;
    await this.db
      .updateTable('recipients')
      .set(retryAt ? { paused_until: retryAt } : { gone: 1 })
      .where('id', '=', id)
      .where('address', '=', JSON.stringify(address))
      .execute();
  }

  private all() {
    return this.db
      .selectFrom('recipients')
      .leftJoin('person_keys', 'hash', 'key_hash')
      .selectAll('recipients')
      .select('person_id');
  }
}
