import type { CompiledQuery, Kysely } from 'kysely';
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

/** The queries that bring `person_seats` into line with a change to a match, in its own write. */
export function seatQueries(
  db: Kysely<Schema>,
  matchID: string,
  { before, after }: { before?: MatchData; after: MatchData },
): CompiledQuery[] {
  const [were, are] = [personIDsIn(before), personIDsIn(after)];
  const add = (id: string) =>
    db
      .insertInto('person_seats')
      .values({ person_id: id, match_id: matchID, ended_at: endOf(after) })
      .onConflict((conflict) => conflict.doNothing());
  const remove = (id: string) =>
    db.deleteFrom('person_seats').where((eb) => eb.and({ person_id: id, match_id: matchID }));
  return [
    ...are.filter((id) => !were.includes(id)).map(add),
    ...were.filter((id) => !are.includes(id)).map(remove),
  ].map((query) => query.compile());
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

/** All of a person's matches, also a rematch that is made while the caller works through them. */
export async function* eachMatchOf(db: Kysely<Schema>, personID: string): AsyncGenerator<string> {
  const done = new Set<string>();
  const query = db.selectFrom('person_seats').select('match_id').where('person_id', '=', personID);
  for (;;) {
    const rest = (await query.execute()).filter(({ match_id }) => !done.has(match_id));
    if (rest.length === 0) return;
    for (const { match_id } of rest) {
      done.add(match_id);
      yield match_id;
    }
  }
}
