import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { Async } from 'boardgame.io/internal';
import { sql, type Compilable, type CompiledQuery, type Kysely } from 'kysely';
import { addToGroup, finishInGroup } from '../groups/game-queries';
import { botsOf, freeSeatsOf, isSlow, peopleOf, type MatchData } from '../matches/match-data';
import { readMetadata } from './key-hashes';
import { listedUntil } from './listing';
import { compress, decompress, type Unpacked } from './packed-matches';
import { endSeats } from './person-seats';
import { TABLES, type Schema } from './schema';
import {
  currentVersion,
  readEntries,
  refuseIfLater,
  upgradeEntries,
  upgradeState,
} from './versions';

export interface MatchFilter extends StorageAPI.ListMatchesOpts {
  where?: StorageAPI.ListMatchesOpts['where'] & {
    deserted?: boolean;
    live?: boolean;
    unpacked?: true;
  };
}

export interface Listed {
  matchID: string;
  data: MatchData;
}

export type NewMatch = Pick<StorageAPI.CreateMatchOpts, 'initialState'> & { metadata: MatchData };

export type MatchRow = Pick<Schema['matches'], 'game' | 'version' | 'metadata'>;

const flag = (value: unknown) => (value ? 1 : 0);

function toRow(data: MatchData): Omit<Schema['matches'], 'id' | 'version'> {
  const people = peopleOf(data);
  const running = !data.gameover;
  const playsOn = botsOf(data).length > 0 || (isSlow(data) && data.started);
  return {
    metadata: JSON.stringify(data),
    game: data.gameName,
    created_at: data.createdAt,
    updated_at: data.updatedAt,
    listed: flag(!data.unlisted),
    listed_until: listedUntil(data),
    finished: flag(!running),
    open: flag(!data.unlisted && running && people.length && freeSeatsOf(data).length),
    deserted: flag(people.length === 0),
    live: flag((running && playsOn) || people.some((person) => person.isConnected)),
  };
}

export const toListed = ({ id, metadata }: { id: string; metadata: string }): Listed => ({
  matchID: id,
  data: readMetadata(metadata),
});

const serialize = ({ deltalog, ...state }: State) => JSON.stringify(state);

/** Building a query costs about as much as running it, so those of every move are built once. */
function reusable<Values extends unknown[]>(query: Compilable) {
  const compiled = query.compile();
  return (...parameters: Values): CompiledQuery => ({ ...compiled, parameters });
}

/**
 * boardgame.io's storage adapter over any SQL database that Kysely speaks to. A match of an earlier
 * version is upgraded as it is read, and stored so with its next move. Reading one of a later
 * version throws `UnreadableMatch`, and every change begins with a read. A packed match reads as
 * any other. boardgame.io's types have a string where we keep `SeatKeys`, hence the casts.
 * The queries in a write's `also` join its transaction.
 */
export class MatchStore extends Async {
  private readonly addMove;
  private readonly replaceState;
  private readonly touchMatch;

  constructor(readonly db: Kysely<Schema>) {
    super();
    this.addMove = reusable<[id: string, stateID: number, entries: string]>(
      db.insertInto('moves').values({ match_id: '', state_id: 0, entries: '' }),
    );
    this.replaceState = reusable<[state: string, id: string]>(
      db
        .updateTable('states')
        .set({ state: '' })
        .where('match_id', '=', '')
        .where('kind', '=', sql.lit('current' as const)),
    );
    this.touchMatch = reusable<[metadata: string, updatedAt: number, id: string]>(
      db.updateTable('matches').set({ metadata: '', updated_at: 0 }).where('id', '=', ''),
    );
  }

  /** boardgame.io calls this, but the database is open already. */
  async connect(): Promise<void> {}

  /** Throws unless every table can be read, and may be written. */
  async check(): Promise<void> {
    const rowsOf = (table: keyof Schema) => this.db.selectFrom(table).selectAll();
    for (const table of TABLES) await rowsOf(table).limit(1).execute();
    const addNothing = (table: keyof Schema) =>
      this.db.insertInto(table).expression(rowsOf(table).where(sql.lit(false)));
    await this.write(TABLES.map((table) => addNothing(table).compile()));
  }

  disconnect(): Promise<void> {
    return this.db.destroy();
  }

  override createMatch(
    id: string,
    given: NewMatch | StorageAPI.CreateMatchOpts,
    also: CompiledQuery[] = [],
  ): Promise<void> {
    const match = given as NewMatch;
    const state = serialize(match.initialState);
    const version = currentVersion(match.metadata.gameName);
    const addMatch = this.db
      .insertInto('matches')
      .values({ id, version, ...toRow(match.metadata) });
    const addStates = this.db.insertInto('states').values([
      { match_id: id, kind: 'initial', state },
      { match_id: id, kind: 'current', state },
    ]);
    const { groupID } = match.metadata;
    const inGroup = groupID ? [addToGroup(this.db, id, groupID)] : [];
    return this.write([addMatch.compile(), addStates.compile(), ...inGroup, ...also]);
  }

  /** Writes all of a move or none of it. The log's key refuses a second move on the same state. */
  async setState(
    id: string,
    state: State,
    deltalog: LogEntry[] = [],
    data?: MatchData,
    also: CompiledQuery[] = [],
  ): Promise<void> {
    const row = await this.row(id);
    const isOutdated = row && row.version !== currentVersion(row.game);
    const queries = [
      ...(isOutdated ? await this.upgradeHistory(id, row.game) : []),
      this.addMove(id, state._stateID, JSON.stringify(deltalog)),
      this.replaceState(serialize(state), id),
      ...also,
    ];
    // Naming a column rewrites its indexes, and only a match's end changes the others.
    if (data?.gameover) {
      queries.push(
        this.replaceMatch(id, data).compile(),
        endSeats(this.db, id, data).compile(),
        ...finishInGroup(this.db, id, data),
      );
    } else if (data) queries.push(this.touchMatch(JSON.stringify(data), data.updatedAt, id));
    return this.write(queries);
  }

  async setMetadata(
    id: string,
    data: MatchData | Server.MatchData,
    also: CompiledQuery[] = [],
  ): Promise<void> {
    await this.write([this.replaceMatch(id, data as MatchData).compile(), ...also]);
  }

  /** Needs the lock of a finished match. `edit` changes the log in place before it is packed. */
  async pack(id: string, edit?: (log: LogEntry[]) => void): Promise<void> {
    const wanted = { metadata: true, state: true, initialState: true, log: true } as const;
    const { metadata, state, initialState, log } = await this.fetch(id, wanted);
    edit?.(log);
    const packed = { state: await compress(state), history: await compress({ initialState, log }) };
    const { db } = this;
    const queries = [
      db
        .updateTable('matches')
        .set('version', currentVersion(metadata.gameName))
        .where('id', '=', id),
      ...(['states', 'moves', 'packed_matches'] as const).map((table) =>
        db.deleteFrom(table).where('match_id', '=', id),
      ),
      db.insertInto('packed_matches').values({ match_id: id, ...packed }),
    ];
    await this.write(queries.map((query) => query.compile()));
  }

  async wipe(id: string): Promise<void> {
    await this.db.deleteFrom('matches').where('id', '=', id).execute();
  }

  async metadata(id: string): Promise<MatchData | undefined> {
    const row = await this.row(id);
    if (row) refuseIfLater(row);
    return row && readMetadata(row.metadata);
  }

  async fetch<O extends StorageAPI.FetchOpts>(id: string, wanted: O) {
    const found: Partial<Record<keyof StorageAPI.FetchFields, unknown>> = {};
    if (wanted.metadata) found.metadata = await this.metadata(id);
    if (wanted.state) found.state = await this.currentState(id);
    if (wanted.initialState) found.initialState = await this.state(id, 'initial');
    if (wanted.log) found.log = await this.log(id);
    return found as StorageAPI.FetchResult<O>;
  }

  async log(id: string, afterState = -1): Promise<LogEntry[]> {
    const moves = await this.moves(id, afterState);
    const packed = moves.length === 0 && (await this.unpack(id, 'history'));
    if (!packed) return moves.flatMap(readEntries);
    // An entry has the id of the state on which its move was made.
    const later = packed.value.log.filter(({ _stateID }) => _stateID >= afterState);
    return upgradeEntries(packed, later);
  }

  override async listMatches(filter: MatchFilter = {}): Promise<string[]> {
    const rows = await this.matching(filter).select('id').execute();
    return rows.map(({ id }) => id);
  }

  /** The public matches that were updated last. */
  async listPublic(filter: MatchFilter, limit: number): Promise<Listed[]> {
    const query = this.matching(filter).where('listed', '=', 1).orderBy('updated_at', 'desc');
    return (await query.select(['id', 'metadata']).limit(limit).execute()).map(toListed);
  }

  /** All or none. */
  write(queries: CompiledQuery[]): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      for (const query of queries) await db.executeQuery(query);
    });
  }

  protected currentState(id: string): Promise<State | undefined> {
    return this.state(id, 'current');
  }

  protected row(id: string): Promise<MatchRow | undefined> {
    const query = this.db.selectFrom('matches').select(['game', 'version', 'metadata']);
    return query.where('id', '=', id).executeTakeFirst();
  }

  /** The queries that store a match's first state and log in the current version. */
  private async upgradeHistory(id: string, game: string): Promise<CompiledQuery[]> {
    const { db } = this;
    const initial = JSON.stringify(await this.state(id, 'initial'));
    return [
      db.updateTable('matches').set('version', currentVersion(game)).where('id', '=', id),
      db
        .updateTable('states')
        .set('state', initial)
        .where('match_id', '=', id)
        .where('kind', '=', 'initial'),
      ...(await this.moves(id)).map((move) =>
        db
          .updateTable('moves')
          .set('entries', JSON.stringify(readEntries(move)))
          .where('match_id', '=', id)
          .where('state_id', '=', move.state_id),
      ),
    ].map((query) => query.compile());
  }

  private replaceMatch(id: string, data: MatchData) {
    return this.db.updateTable('matches').set(toRow(data)).where('id', '=', id);
  }

  private matching({ gameName, where = {} }: MatchFilter) {
    const { updatedBefore, updatedAfter, isGameover: finished, deserted, live, unpacked } = where;
    let query = this.db.selectFrom('matches');
    if (gameName !== undefined) query = query.where('game', '=', gameName);
    if (updatedBefore !== undefined) query = query.where('updated_at', '<', updatedBefore);
    if (updatedAfter !== undefined) query = query.where('updated_at', '>', updatedAfter);
    if (finished !== undefined) query = query.where('finished', '=', flag(finished));
    if (deserted !== undefined) query = query.where('deserted', '=', flag(deserted));
    if (live !== undefined) query = query.where('live', '=', flag(live));
    if (unpacked) query = query.where('id', 'in', this.db.selectFrom('states').select('match_id'));
    return query;
  }

  // These read the version in the same query, since another server may upgrade the match.

  private async state(id: string, kind: Schema['states']['kind']): Promise<State | undefined> {
    const row = await this.db
      .selectFrom('states')
      .innerJoin('matches', 'id', 'match_id')
      .select(['game', 'version', 'state'])
      .where('match_id', '=', id)
      .where('kind', '=', kind)
      .executeTakeFirst();
    if (row) return upgradeState(row, JSON.parse(row.state));
    const packed = await this.unpack(id, kind === 'current' ? 'state' : 'history');
    if (!packed) return undefined;
    const { value } = packed;
    return upgradeState(packed, 'initialState' in value ? value.initialState : value);
  }

  private async unpack<Part extends keyof Unpacked>(id: string, part: Part) {
    const row = await this.db
      .selectFrom('packed_matches')
      .innerJoin('matches', 'id', 'match_id')
      .select(['game', 'version', sql.ref<Buffer>(part).as('bytes')])
      .where('match_id', '=', id)
      .executeTakeFirst();
    return row && { ...row, value: decompress<Unpacked[Part]>(row.bytes) };
  }

  private moves(id: string, afterState = -1) {
    return this.db
      .selectFrom('moves')
      .innerJoin('matches', 'id', 'match_id')
      .select(['game', 'version', 'state_id', 'entries'])
      .where('match_id', '=', id)
      .where('state_id', '>', afterState)
      .orderBy('state_id')
      .execute();
  }
}
