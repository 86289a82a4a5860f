import AsyncLock from 'async-lock';
import type { ChatMessage } from 'boardgame.io';
import type { Logger } from 'pino';
import type { StoredState } from './catalog';
import type { MatchData } from './match-data';

/** Something that happened to a match. It is told only after it is written. */
export type News = { matchID: string } & (
  | { type: 'moved'; data: MatchData; state: StoredState }
  | { type: 'changed'; data: MatchData }
  | { type: 'closed' }
  | { type: 'chat'; message: ChatMessage }
);

/** All that servers sharing a database must also share. */
export interface Cluster {
  /** Runs `task` while no other task holds this match. */
  lock<T>(matchID: string, task: () => Promise<T>): Promise<T>;
  publish(news: News): Promise<void>;
  subscribe(listener: (news: News) => void): void;
}

export function singleNode(log: Logger): Cluster {
  const locks = new AsyncLock();
  const listeners: ((news: News) => void)[] = [];
  return {
    lock: (matchID, task) => locks.acquire(matchID, task),
    subscribe: (listener) => listeners.push(listener),
    async publish(news) {
      for (const listener of listeners) {
        // What is written stands, so a listener's failure must not pass for a refusal.
        try {
          listener(news);
        } catch (err) {
          log.error({ err, matchID: news.matchID }, 'A listener failed');
        }
      }
    },
  };
}
