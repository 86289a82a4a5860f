import type { LogEntry, State } from 'boardgame.io';
import type { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { MatchData } from '../matches/match-data';
import { MatchStore, type MatchRow } from '../storage/match-store';
import { currentVersion } from '../storage/versions';
import type { SqliteDatabase } from './database';
import { catchUp } from './lagging-snapshot';

const MATCHES_CACHED = 2000;

/**
 * One server has the file to itself, so it can cache the matches that it last used. A write enters
 * the cache only once it is synced. A read takes no turn of the event loop, so no write overtakes it.
 */
export class SqliteStore extends MatchStore {
  private readonly rows = new LRUCache<string, MatchRow>({ max: MATCHES_CACHED });
  private readonly states = new LRUCache<string, State>({ max: MATCHES_CACHED });
  private checkedThisTurn = false;

  constructor(private readonly database: SqliteDatabase) {
    super(database.kysely);
  }

  override async check(): Promise<void> {
    await this.database.check();
    await super.check();
  }

  override disconnect(): Promise<void> {
    return this.database.close();
  }

  override async setState(
    id: string,
    state: State,
    entries?: LogEntry[],
    data?: MatchData,
    also?: CompiledQuery[],
  ) {
    await super.setState(id, state, entries, data, also);
    this.states.set(id, { ...state, deltalog: undefined });
    if (!data) return void this.rows.delete(id);
    const game = data.gameName;
    this.rows.set(id, { game, version: currentVersion(game), metadata: JSON.stringify(data) });
  }

  override async setMetadata(id: string, data: MatchData, also?: CompiledQuery[]): Promise<void> {
    await super.setMetadata(id, data, also);
    this.rows.delete(id);
  }

  override async pack(id: string, edit?: (log: LogEntry[]) => void): Promise<void> {
    await super.pack(id, edit);
    this.rows.delete(id);
  }

  override async wipe(id: string): Promise<void> {
    await super.wipe(id);
    this.rows.delete(id);
    this.states.delete(id);
  }

  override async write(queries: CompiledQuery[]): Promise<void> {
    await this.database.write(queries);
  }

  protected override row(id: string): Promise<MatchRow | undefined> {
    return this.cached(this.rows, id, () => super.row(id));
  }

  protected override currentState(id: string): Promise<State | undefined> {
    return this.cached(this.states, id, async () => {
      const [row, snapshot] = [await this.row(id), await super.currentState(id)];
      if (snapshot?.ctx.gameover) return snapshot;
      return row && snapshot && catchUp(row.game, snapshot, await this.log(id, snapshot._stateID));
    });
  }

  private async cached<T extends object>(
    cache: LRUCache<string, T>,
    id: string,
    read: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    this.clearIfOthersWrote();
    if (!cache.has(id)) cache.set(id, await read());
    return cache.get(id);
  }

  /** One check serves all the reads of a turn of the event loop. */
  private clearIfOthersWrote(): void {
    if (this.checkedThisTurn) return;
    if (this.database.takeOthersWrote()) {
      this.rows.clear();
      this.states.clear();
    }
    this.checkedThisTurn = true;
    setImmediate(() => (this.checkedThisTurn = false));
  }
}
