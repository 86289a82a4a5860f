// Credentials, screens' keys and tickets were once stored as they are.
import { sql, type Kysely } from 'kysely';
import { hashOf, holderOf, keysFor } from '../matches/credentials';
import { claimantsOf, type MatchData, type SeatKeys } from '../matches/match-data';
import type { Schema } from './schema';

const MATCHES_AT_A_TIME = 500;
const PLAIN_LENGTH = 24;

const hashed = (keys: SeatKeys | string) => (typeof keys === 'string' ? keysFor(keys) : keys);

/** Reads a match's metadata. While servers are upgraded in turn, an old one may have written it. */
export function readMetadata(json: string): MatchData {
  const data: MatchData = JSON.parse(json);
  for (const person of [...claimantsOf(data), ...(data.removed ?? [])]) {
    person.credentials &&= hashed(person.credentials);
  }
  if (data.screenKey) data.screenKey = hashed(data.screenKey);
  return data;
}

const saveMetadata = (db: Kysely<Schema>, id: string, data: MatchData) =>
  db.updateTable('matches').set('metadata', JSON.stringify(data)).where('id', '=', id).execute();

async function hashMatches(db: Kysely<Schema>, isShared: boolean): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const next = db.selectFrom('matches').select(['id', 'metadata']).where('id', '>', after);
    const page = next.orderBy('id').limit(MATCHES_AT_A_TIME);
    // An old server that still runs must not change a match between its reading and its writing.
    const rows: { id: string; metadata: string }[] = await (
      isShared ? page.forUpdate() : page
    ).execute();
    for (const { id, metadata } of rows) await saveMetadata(db, id, readMetadata(metadata));
    after = rows.at(-1)?.id;
  }
}

/** A ticket now also opens the seat that it leads to. */
async function hashTickets(db: Kysely<Schema>): Promise<void> {
  const tickets = await db.selectFrom('tickets').select(['id', 'seat']).execute();
  for (const ticket of tickets.filter(({ id }) => id.length === PLAIN_LENGTH)) {
    const { credentials, ...seat } = JSON.parse(ticket.seat ?? '{}');
    const row = { id: hashOf(ticket.id), seat: ticket.seat && JSON.stringify(seat) };
    await db.updateTable('tickets').set(row).where('id', '=', ticket.id).execute();
    if (!ticket.seat) continue;
    const query = db.selectFrom('matches').select('metadata').where('id', '=', seat.matchID);
    for (const { metadata } of await query.execute()) {
      const data = readMetadata(metadata);
      holderOf(data, credentials)?.credentials!.hashes.push(row.id);
      await saveMetadata(db, seat.matchID, data);
    }
  }
}

export async function hashStoredKeys(db: Kysely<Schema>): Promise<void> {
  // Kysely opens a transaction on PostgreSQL alone.
  const isPostgres = db.isTransaction;
  async function rewrite(transaction: Kysely<Schema>) {
    await hashMatches(transaction, isPostgres);
    await hashTickets(transaction);
  }
  if (isPostgres) return rewrite(db);
  await db.transaction().execute(rewrite);
  // The file's free pages still hold the old rows. All of this may safely be run again.
  await sql`vacuum`.execute(db);
}
