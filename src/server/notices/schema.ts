import type { ColumnDefinitionBuilder, Generated, Kysely } from 'kysely';

/** A kind that begins with `other` tells a player of somebody else's time or seat. */
export type NoticeKind =
  | 'invited'
  | 'began'
  | 'move'
  | 'reminder'
  | 'timeUp'
  | 'otherTimeUp'
  | 'seatAsked'
  | 'otherSeatAsked'
  | 'ended';

/** `player` is the devices of the person in a seat, and `chat` the table's or its group's webhook. */
export type Audience = 'player' | 'chat';

export interface NoticesSchema {
  /** One row, with the JSON of the server's VAPID keys. */
  push_keys: { id: number; pair: string };
  /** A browser's push subscription, or a webhook. It has one owner, and goes when that does. */
  recipients: {
    id: string;
    /** The key in the browser's cookie, so that revoking it ends the subscription. */
    key_hash: string | null;
    group_id: string | null;
    match_id: string | null;
    /** The JSON of an `Address`. It is a secret. */
    address: string;
    saved_at: number;
    /** From a `Retry-After`. */
    paused_until: number;
    /** The service has said that the address is dead. */
    gone: 0 | 1;
  };
  /** The outbox. A match's rows change only under its lock. */
  notices: {
    match_id: string;
    audience: Audience;
    /**
     * No foreign key, or a recipient's deletion could fail a move. With `null`, the recipients are
     * looked up once the notice is due.
     */
    recipient_id: string | null;
    kind: NoticeKind;
    seat: number;
    due_at: number;
    expires_at: number;
    attempts: Generated<number>;
    /** Names the request that carries it, from just before that leaves. */
    claim: string | null;
  };
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const ownedBy = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.references(owner).onDelete('cascade');

export async function createNotices({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await schema
    .createTable('push_keys')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('pair', 'text', required)
    .execute();
  await schema
    .createTable('recipients')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('key_hash', 'text', ownedBy('person_keys.hash'))
    .addColumn('group_id', 'text', ownedBy('groups.id'))
    .addColumn('match_id', 'text', ownedBy('matches.id'))
    .addColumn('address', 'text', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('paused_until', 'bigint', required)
    .addColumn('gone', 'smallint', required)
    .execute();
  await schema
    .createTable('notices')
    .addColumn('match_id', 'text', (column) => ownedBy('matches.id')(column.notNull()))
    .addColumn('audience', 'text', required)
    .addColumn('recipient_id', 'text')
    .addColumn('kind', 'text', required)
    .addColumn('seat', 'integer', required)
    .addColumn('due_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .addColumn('attempts', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('claim', 'text')
    .execute();
  const indexed = {
    recipients: ['key_hash', 'group_id', 'match_id'],
    notices: ['match_id', 'due_at'],
  };
  for (const [table, columns] of Object.entries(indexed)) {
    for (const column of columns) {
      await schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
    }
  }
}
