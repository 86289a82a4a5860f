import type { LogEntry, State, StorageAPI } from 'boardgame.io';
import { CompiledQuery } from 'kysely';
import type { MatchData } from '../match-data';
import { MatchStore } from './store';

const MATCHES_KEPT = 2000;
/** It changes whenever another connection commits. */
const DATA_VERSION = CompiledQuery.raw('pragma data_version');

/**
 * For SQLite: it remembers what it last wrote of the most recently written matches. Reads add
 * nothing, so a slow one cannot bring back an older state.
 */
export class CachedStore extends MatchStore {
  /** Oldest first. Metadata is kept as text, because its readers edit it. */
  private readonly written = new Map<string, { metadata?: string; state?: State }>();
  private version?: number;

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
    const text = (await this.recall(id))?.metadata;
    return text ? JSON.parse(text) : super.metadata(id);
  }

  protected override async currentState(id: string): Promise<State | undefined> {
    return (await this.recall(id))?.state ?? super.currentState(id);
  }

  private async recall(id: string) {
    const { rows } = await this.db.executeQuery<{ data_version: number }>(DATA_VERSION);
    if (rows[0].data_version !== this.version) this.written.clear();
    this.version = rows[0].data_version;
    return this.written.get(id);
  }

  private remember(id: string, data?: MatchData, state?: State): void {
    const entry = this.written.get(id) ?? {};
    if (data) entry.metadata = JSON.stringify(data);
    if (state) {
      const { deltalog, ...stored } = state;
      entry.state = stored;
    }
    this.written.delete(id);
    this.written.set(id, entry);
    if (this.written.size > MATCHES_KEPT) this.written.delete(this.written.keys().next().value!);
  }
}
