import type { Kysely } from 'kysely';
import { claimantsOf, type MatchData } from '../matches/match-data';
import { readMetadata } from './key-hashes';
import type { Schema } from './schema';
import { isLater } from './versions';

const personIDsIn = (data?: MatchData) =>
  data ? claimantsOf(data).flatMap(({ credentials }) => credentials!.personID ?? []) : [];

const endOf = (data: MatchData) => (data.gameover ? data.updatedAt : 0);

/** The query to store with a match's last move. */
export const endSeats = (db: Kysely<Schema>, matchID: string, data: MatchData) =>
  db.updateTable('person_seats').set('ended_at', endOf(data)).where('match_id', '=', matchID);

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
      .values({ person_id: id, match_id: matchID, ended_at: endOf(after) })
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
  finished?: boolean;
  limit?: number;
  after?: { endedAt: number; matchID: string };
}

/** The matches in which a person has a seat, or may come back for one. The last to end first. */
export async function matchesOf(db: Kysely<Schema>, personID: string, search: SeatSearch = {}) {
  const { finished, limit, after } = search;
  let query = db
    .selectFrom('person_seats')
    .innerJoin('matches', 'id', 'match_id')
    .select(['id', 'game', 'version', 'metadata', 'ended_at'])
    .where('person_id', '=', personID)
    .orderBy('ended_at', 'desc')
    .orderBy('match_id', 'desc');
  if (finished !== undefined) query = query.where('ended_at', finished ? '>' : '=', 0);
  if (limit) query = query.limit(limit);
  if (after) {
    query = query.where(({ eb, refTuple, tuple }) =>
      eb(refTuple('ended_at', 'match_id'), '<', tuple(after.endedAt, after.matchID)),
    );
  }
  const rows = (await query.execute()).filter((row) => !isLater(row));
  return rows.map(({ id, metadata, ended_at }) => ({
    matchID: id,
    endedAt: ended_at,
    data: readMetadata(metadata),
  }));
}
