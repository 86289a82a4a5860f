import type { LogEntry, State, StorageAPI } from 'boardgame.io';
import { klona } from 'klona/json';
import type { CompiledQuery } from 'kysely';
import { hostedGame } from '../matches/hosted-games';
import type { MatchData } from '../matches/match-data';
import { MatchStore } from '../storage/match-store';
import type { SqliteDatabase } from './database';

const MATCHES_KEPT = 2000;
/** Bounds how many moves a read must make again, however long people talk or undo. */
export const SNAPSHOT_EVERY = 16;

/**
 * One server has the file to itself, so it can remember the matches that it last wrote or rebuilt.
 * It remembers a write only once that is synced.
 */
export class SqliteStore extends MatchStore {
  /** Oldest first. */
  private readonly known = new Map<string, { metadata?: MatchData; state?: State }>();
  private checkedThisTurn = false;
  /** A move that can be undone drew on no chance, so its log entry is enough to make it again. */
  protected override readonly needsSnapshot = ({ G, _stateID }: State) =>
    typeof G.undoableBy !== 'number' || _stateID % SNAPSHOT_EVERY === 0;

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

  override async createMatch(id: string, match: StorageAPI.CreateMatchOpts): Promise<void> {
    await super.createMatch(id, match);
    this.remember(id, match.metadata, match.initialState);
  }

  override async setState(id: string, state: State, deltalog?: LogEntry[], data?: MatchData) {
    await super.setState(id, state, deltalog, data);
    this.remember(id, data, state);
  }

  override async setMetadata(id: string, data: MatchData): Promise<void> {
    await super.setMetadata(id, data);
    this.remember(id, data);
  }

  override async wipe(id: string): Promise<void> {
    await super.wipe(id);
    this.known.delete(id);
  }

  override async metadata(id: string): Promise<MatchData | undefined> {
    const data = this.recall(id)?.metadata;
    // Callers edit the metadata that they read, so each gets a copy.
    return data ? klona(data) : super.metadata(id);
  }

  protected override async write(queries: CompiledQuery[]): Promise<void> {
    await this.database.write(queries);
  }

  protected override async currentState(id: string): Promise<State | undefined> {
    return this.recall(id)?.state ?? this.rebuild(id);
  }

  private async rebuild(id: string): Promise<State | undefined> {
    const [snapshot, data] = [await super.currentState(id), await this.metadata(id)];
    if (!snapshot || !data) return undefined;
    const { reduce } = hostedGame(data.gameName);
    const { deltalog, ...state } = (await this.log(id, snapshot._stateID))
      .filter(({ action }) => action.type === 'MAKE_MOVE')
      .reduce((before, { action }) => reduce(before, action), snapshot);
    // Reads take no turn of the event loop, so no newer write has been remembered meanwhile.
    this.remember(id, undefined, state);
    return state;
  }

  private recall(id: string) {
    // One check serves all the reads of a turn of the event loop.
    if (!this.checkedThisTurn) {
      if (this.database.takeOthersWrote()) this.known.clear();
      this.checkedThisTurn = true;
      setImmediate(() => (this.checkedThisTurn = false));
    }
    return this.known.get(id);
  }

  private remember(id: string, data?: MatchData, state?: State): void {
    const entry = this.known.get(id) ?? {};
    if (data) entry.metadata = klona(data);
    if (state) {
      const { deltalog, ...stored } = state;
      entry.state = stored;
    }
    this.known.delete(id);
    this.known.set(id, entry);
    if (this.known.size > MATCHES_KEPT) this.known.delete(this.known.keys().next().value!);
  }
}
