import { randomBytes } from 'node:crypto';
import { clockAfter } from '../clocks/waits';
import { noticeQueries } from '../notices/queue';
import { refused } from '../refused';
import type { Cluster } from '../storage/cluster';
import type { MatchStore, NewMatch } from '../storage/match-store';
import { seatQueries } from '../storage/person-seats';
import { UnreadableMatch } from '../storage/versions';
import { dropTasksOfLastHolders } from './holders';
import { isSlow, type MatchData } from './match-data';

/** A match, and the game under whose route or namespace it was asked for, if any. */
export interface MatchRef {
  matchID: string;
  game?: string;
}

export const newMatchID = () => randomBytes(8).toString('hex');
const isMatchID = (text: string) => /^[0-9a-f]{16}$/.test(text);

export const noSuchTable = () =>
  refused('noSuchTable', 'There is no such table, or it has closed.');

/** The way to a stored match: every change is locked, then written, then published. */
export class Matches {
  constructor(
    readonly store: MatchStore,
    readonly cluster: Cluster,
  ) {}

  /** Returns the new match's id. */
  async create(match: NewMatch): Promise<string> {
    const matchID = newMatchID();
    const data: MatchData = match.metadata;
    data.clock = clockAfter({ before: data, after: data, G: match.initialState.G });
    const after = { data, state: match.initialState };
    await this.store.createMatch(matchID, match, [
      ...seatQueries(this.store.db, matchID, { after: data }),
      ...noticeQueries(this.store.db, matchID, { after }),
    ]);
    await this.cluster.publish({ type: 'changed', matchID, data });
    return matchID;
  }

  async find(matchID: string): Promise<MatchData | undefined> {
    return isMatchID(matchID) ? this.store.metadata(matchID) : undefined;
  }

  async read({ matchID, game }: MatchRef): Promise<MatchData> {
    const data = await this.find(matchID);
    if (!data || (game !== undefined && game !== data.gameName)) throw noSuchTable();
    return data;
  }

  /** Nothing else changes the match until `task` ends. */
  async withLock<T>(ref: MatchRef, task: (data: MatchData) => Promise<T>): Promise<T> {
    if (!isMatchID(ref.matchID)) throw noSuchTable();
    return this.cluster.lock(ref.matchID, async () => task(await this.read(ref)));
  }

  /** As `withLock`, for work that lapses if the match has closed, or this server cannot read it. */
  async withLockIfFound<T>(matchID: string, task: (data: MatchData) => Promise<T>) {
    try {
      return await this.cluster.lock(matchID, async () => {
        const data = await this.find(matchID);
        return data && task(data);
      });
    } catch (error) {
      if (error instanceof UnreadableMatch) return undefined;
      throw error;
    }
  }

  /** Locks the match while `edit` changes its metadata in place, and saves the result. */
  change<T>(ref: MatchRef, edit: (data: MatchData) => T | Promise<T>): Promise<T> {
    return this.withLock(ref, async (data) => {
      const result = await edit(data);
      await this.save(ref.matchID, Object.assign(data, { updatedAt: Date.now() }));
      return result;
    });
  }

  /** Needs the match's lock. Brings the `clock` of `data` up to date. */
  async save(matchID: string, data: MatchData): Promise<void> {
    const before = await this.read({ matchID });
    await dropTasksOfLastHolders(this, matchID, { before, after: data });
    const needsState = !data.gameover && (isSlow(data) || data.started !== before.started);
    const state = needsState ? (await this.store.fetch(matchID, { state: true })).state : undefined;
    if (state) data.clock = clockAfter({ before, after: data, G: state.G });
    const change = { before: { data: before, state }, after: { data, state } };
    await this.store.setMetadata(matchID, data, [
      ...seatQueries(this.store.db, matchID, { before, after: data }),
      ...noticeQueries(this.store.db, matchID, change),
    ]);
    await this.cluster.publish({ type: 'changed', matchID, data });
  }

  /** Needs the match's lock. */
  async close(matchID: string): Promise<void> {
    await this.store.wipe(matchID);
    await this.cluster.publish({ type: 'closed', matchID });
  }
}
