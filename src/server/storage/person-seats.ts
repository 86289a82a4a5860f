import type { Kysely } from 'kysely';
import { claimantsOf, type MatchData } from '../matches/match-data';
import { readMetadata } from './key-hashes';
import type { Schema } from './schema';
import { isLater } from './versions';

const personIDsIn = (data?: MatchData) =>
  data ? claimantsOf(data).flatMap(({ credentials }) => credentials!.personID ?? []) : [];

/** Brings `person_seats` into line with a change to a match's metadata. */
export async function indexSeats(
  db: Kysely<Schema>,
  matchID: string,
  { before, after }: { before?: MatchData; after: MatchData },
): Promise<void> {
  const [were, are] = [personIDsIn(before), personIDsIn(after)];
  for (const id of are.filter((id) => !were.includes(id))) {
    await db
      .insertInto('person_seats')
      .values({ person_id: id, match_id: matchID, created_at: after.createdAt })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  for (const id of were.filter((id) => !are.includes(id))) {
    await db
      .deleteFrom('person_seats')
      .where((eb) => eb.and({ person_id: id, match_id: matchID }))
      .execute();
  }
}

export interface SeatSearch {
  onlyFinished?: boolean;
  limit?: number;
  after?: { createdAt: number; matchID: string };
}

/** The matches in which a person has a seat, or may come back for one. Newest first. */
export async function matchesOf(db: Kysely<Schema>, personID: string, search: SeatSearch = {}) {
  const { onlyFinished, limit, after } = search;
  let query = db
    .selectFrom('person_seats as seat')
    .innerJoin('matches', 'id', 'match_id')
    .select(['id', 'game', 'version', 'metadata'])
    .where('person_id', '=', personID)
    .orderBy('seat.created_at', 'desc')
    .orderBy('match_id', 'desc');
  if (onlyFinished) query = query.where('finished', '=', 1);
  if (limit) query = query.limit(limit);
  if (after) {
    query = query.where(({ eb, refTuple, tuple }) =>
      eb(refTuple('seat.created_at', 'match_id'), '<', tuple(after.createdAt, after.matchID)),
    );
  }
  const rows = (await query.execute()).filter((row) => !isLater(row));
  return rows.map(({ id, metadata }) => ({ matchID: id, data: readMetadata(metadata) }));
}
