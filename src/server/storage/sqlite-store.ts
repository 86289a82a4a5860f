import type { LogEntry, State, StorageAPI } from 'boardgame.io';
import { klona } from 'klona/json';
import { CompiledQuery } from 'kysely';
import { hostedGame } from '../catalog';
import type { MatchData } from '../match-data';
import { batched } from './batched';
import { MatchStore, type MoveWrite } from './store';

const MATCHES_KEPT = 2000;
/** It changes whenever another connection commits. */
const DATA_VERSION = CompiledQuery.raw('pragma data_version');

/**
 * One process has the file to itself, so it can remember what it last wrote of the most recently
 * written matches. Reads add nothing, so a slow one cannot bring back an older state.
 */
export class SqliteStore extends MatchStore {
  /** Oldest first. */
  private readonly written = new Map<string, { metadata?: MatchData; state?: State }>();
  private version?: number;
  private versionCheck?: Promise<void>;
  /** Moves that arrive together share a commit, and the pages of the indexes that it writes. */
  protected override readonly writeMove = batched((moves: MoveWrite[]) => this.writeMoves(moves));
  /** A move that can be undone drew on no chance, so its log entry is enough to make it again. */
  protected override readonly needsSnapshot = ({ G }: State) => typeof G.undoableBy !== 'number';

  /** Learns the version, or the first read would forget what had been written before it. */
  override connect(): Promise<void> {
    return this.forgetIfChanged();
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
    this.written.delete(id);
  }

  override async metadata(id: string): Promise<MatchData | undefined> {
    const data = (await this.recall(id))?.metadata;
    // Its readers edit it.
    return data ? klona(data) : super.metadata(id);
  }

  protected override async currentState(id: string): Promise<State | undefined> {
    return (await this.recall(id))?.state ?? this.rebuild(id);
  }

  private async rebuild(id: string): Promise<State | undefined> {
    const [snapshot, data] = [await super.currentState(id), await this.metadata(id)];
    if (!snapshot || !data) return undefined;
    const { reduce } = hostedGame(data.gameName);
    const { deltalog, ...state } = (await this.log(id, snapshot._stateID))
      .filter(({ action }) => action.type === 'MAKE_MOVE')
      .reduce((before, { action }) => reduce(before, action), snapshot);
    return state;
  }

  private async recall(id: string) {
    // One check serves all the reads of a turn of the event loop.
    await (this.versionCheck ??= this.forgetIfChanged());
    return this.written.get(id);
  }

  private async forgetIfChanged(): Promise<void> {
    setImmediate(() => (this.versionCheck = undefined));
    const { rows } = await this.db.executeQuery<{ data_version: number }>(DATA_VERSION);
    if (rows[0].data_version !== this.version) this.written.clear();
    this.version = rows[0].data_version;
  }

  private remember(id: string, data?: MatchData, state?: State): void {
    const entry = this.written.get(id) ?? {};
    if (data) entry.metadata = klona(data);
    if (state) {
      const { deltalog, ...stored } = state;
      entry.state = stored;
    }
    this.written.delete(id);
    this.written.set(id, entry);
    if (this.written.size > MATCHES_KEPT) this.written.delete(this.written.keys().next().value!);
  }
}
