import type { Kysely } from 'kysely';
import { awayLimit } from '../clocks/absence';
import { isSlow, peopleOf, type MatchData } from '../matches/match-data';
import type { Schema } from './schema';

/** Long enough for a host to send the link from another app, and come back. */
export const SHORTEST_LISTING = 10 * 60_000;
/** Longer than any slow table's limit and pause together. */
const SLOW_LISTING = 40 * 24 * 60 * 60_000;
const FOREVER = Number.MAX_SAFE_INTEGER;

/** When a table leaves the lists, since all of its people have been gone too long. */
export function listedUntil(data: MatchData): number {
  const people = peopleOf(data);
  if (people.length === 0 || people.some(({ isConnected }) => isConnected)) return FOREVER;
  const lastHere = Math.max(...people.map(({ awaySince }) => awaySince ?? data.updatedAt));
  return lastHere + (isSlow(data) ? SLOW_LISTING : Math.max(SHORTEST_LISTING, awayLimit(data)));
}

/** The lists' indexes end in the new column, so that a list skips a table without reading it. */
export async function addListedUntil(db: Kysely<Schema>): Promise<void> {
  await db.schema
    .alterTable('matches')
    .addColumn('listed_until', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  const running = await db
    .selectFrom('matches')
    .select(['id', 'metadata'])
    .where((eb) => eb.and({ listed: 1, finished: 0 }))
    .execute();
  for (const { id, metadata } of running) {
    const listed_until = listedUntil(JSON.parse(metadata));
    await db.updateTable('matches').set({ listed_until }).where('id', '=', id).execute();
  }

  const indexes = {
    matches_open: ['open'],
    matches_open_game: ['open', 'game'],
    matches_playing: ['live', 'open', 'listed', 'finished'],
  };
  for (const [name, flags] of Object.entries(indexes)) {
    await db.schema.dropIndex(name).execute();
    const columns = [...flags, 'created_at', 'id', 'listed_until'];
    await db.schema.createIndex(name).on('matches').columns(columns).execute();
  }
}
