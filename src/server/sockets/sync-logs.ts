import type { LogEntry } from 'boardgame.io';
import { LRUCache } from 'lru-cache';
import { fromAction, isSay, isUndo } from '../../games/core';
import { LIMITS } from '../../protocol';
import type { MatchStore } from '../storage/match-store';

/** Log entries kept in memory, over all matches. */
const ENTRIES_KEPT = 100_000;

/** Remarks and choices of roles, which can be made without end and which `G` sums up. */
const isTalk = ({ action, phase }: LogEntry) =>
  action.type === 'MAKE_MOVE' && (phase !== 'play' || isSay(fromAction(action)));

const isPlay = (entry: LogEntry) => entry.action.type === 'MAKE_MOVE' && !isTalk(entry);

/** Only moves that change nothing, made over and over, give a turn more than the limit. */
const latestOfEachTurn = (plays: LogEntry[]) =>
  plays.filter(({ turn }, index) => plays[index + LIMITS.synced]?.turn !== turn);

/** A log without its undone moves, their undos, and all but the latest talk. */
function compact(log: readonly LogEntry[]): LogEntry[] {
  const plays: LogEntry[] = [];
  for (const entry of log.filter(isPlay)) {
    if (isUndo(fromAction(entry.action))) plays.pop();
    else plays.push(entry);
  }
  const kept = new Set([...latestOfEachTurn(plays), ...log.filter(isTalk).slice(-LIMITS.synced)]);
  return log.filter((entry) => entry.action.type !== 'MAKE_MOVE' || kept.has(entry));
}

/** The logs that syncs carry. Between edits a stored log only grows, so each of its moves is read once. */
export class SyncLogs {
  private readonly known = new LRUCache<string, { stateID: number; entries: LogEntry[] }>({
    maxSize: ENTRIES_KEPT,
    sizeCalculation: ({ entries }) => entries.length + 1,
  });

  constructor(private readonly store: MatchStore) {}

  /** Needs the lock of the match, whose present state is `stateID`. */
  async upTo(matchID: string, stateID: number, edits = 0): Promise<readonly LogEntry[]> {
    const key = `${matchID} ${edits}`;
    const known = this.known.get(key) ?? { stateID: 0, entries: [] };
    if (known.stateID === stateID) return known.entries;
    const newer = await this.store.log(matchID, known.stateID);
    const entries = compact([...known.entries, ...newer]);
    this.known.set(key, { stateID, entries });
    return entries;
  }
}
