import AsyncLock from 'async-lock';
import type { ChatMessage } from 'boardgame.io';
import type { Logger } from 'pino';
import type { StoredState } from '../matches/hosted-games';
import type { MatchData } from '../matches/match-data';

/** Something that happened to a match. It is told only after it is written. */
export type MatchNotification = { matchID: string } & (
  | { type: 'moved'; data: MatchData; state: StoredState }
  | { type: 'changed'; data: MatchData }
  | { type: 'closed' }
  | { type: 'chat'; message: ChatMessage }
);

/** A job that one server has to itself. */
export interface Lease {
  /** Under a lock, `false` is certain: whoever claims it next has yet to take that lock. */
  isLost(): boolean;
  release(): void;
}

/** All that servers sharing a database must also share. */
export interface Cluster {
  /**
   * Runs `task` while no other task holds `key`, and once all earlier news has been heard here.
   * The task's own news is heard before this returns.
   */
  lock<T>(key: string, task: () => Promise<T>): Promise<T>;
  publish(news: MatchNotification): Promise<void>;
  subscribe(listener: (news: MatchNotification) => void): void;
  /** This server is listening again, and may have missed news. */
  onResume(listener: () => void): void;
  /** A server has come or gone, so claims and presence may have lapsed. */
  onNodesChanged(listener: () => void): void;
  /** `null` if another server has it. */
  tryLease(key: string): Promise<Lease | null>;
  /** Takes the credentials that are connected here, and gives those connected anywhere. */
  syncPresence(matchID: string, holders: string[]): Promise<string[]>;
  /** Throws if news cannot be heard. */
  check(): Promise<void>;
  leave(): Promise<void>;
}

/** What is written stands, so a listener's failure must not pass for a refusal. */
export const guarded =
  <Args extends unknown[]>(listener: (...args: Args) => void, log: Logger) =>
  (...args: Args): void => {
    try {
      listener(...args);
    } catch (err) {
      log.error({ err }, 'A listener failed');
    }
  };

export function singleNode(log: Logger, onLeave: () => void): Cluster {
  const locks = new AsyncLock();
  const listeners: ((news: MatchNotification) => void)[] = [];
  return {
    lock: (key, task) => locks.acquire(key, task),
    publish: async (news) => listeners.forEach((listener) => listener(news)),
    subscribe: (listener) => listeners.push(guarded(listener, log)),
    onResume() {},
    onNodesChanged() {},
    tryLease: async () => ({ isLost: () => false, release() {} }),
    syncPresence: async (_, holders) => holders,
    async check() {},
    leave: async () => onLeave(),
  };
}
