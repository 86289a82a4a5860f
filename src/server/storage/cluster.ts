import type { ChatMessage } from 'boardgame.io';
import type { Logger } from 'pino';
import type { StoredState } from '../matches/hosted-games';
import type { MatchData } from '../matches/match-data';

/** Something that happened to a match. It is published only after it is written. */
export type MatchNotification = { matchID: string } & (
  | { type: 'moved'; data: MatchData; state: StoredState }
  /** With `missedMove`, there is also a new state, which must be read from the store. */
  | { type: 'changed'; data: MatchData; missedMove?: true }
  | { type: 'closed' }
  | { type: 'chat'; message: ChatMessage }
);

/** One server's exclusive right to a job, such as running a match's bots. */
export interface Lease {
  /** Under a lock, `false` is certain: the lease's next holder has yet to take that lock. */
  isLost(): boolean;
  release(): void;
}

/** All that servers sharing a database must also share. */
export interface Cluster {
  /**
   * Runs `task` while no other task holds `key`, and once all earlier notifications have
   * arrived here. The task's own arrive before this returns.
   */
  lock<T>(key: string, task: () => Promise<T>): Promise<T>;
  publish(notification: MatchNotification): Promise<void>;
  subscribe(listener: (notification: MatchNotification) => void): void;
  /** This server is listening again, and may have missed notifications. */
  onResume(listener: () => void): void;
  /** A server has come or gone, so leases and presence may have lapsed. */
  onNodesChanged(listener: () => void): void;
  /** `null` if another server has the lease. */
  tryLease(key: string): Promise<Lease | null>;
  /**
   * Waits for the lease, and holds it until `task` ends. Unlike a lock it is no transaction, so the
   * task's own locks are let go one by one.
   */
  withLease<T>(key: string, task: (lease: Lease) => Promise<T>): Promise<T>;
  /** Takes the holders of seats who are connected here, and returns those connected anywhere. */
  syncPresence(matchID: string, holders: string[]): Promise<string[]>;
  /** Throws if notifications cannot be received. */
  check(): Promise<void>;
  leave(): Promise<void>;
}

/** What is written stands, so a listener's failure must not pass for a refusal. */
export const loggingErrors =
  <Args extends unknown[]>(listener: (...args: Args) => void, log: Logger) =>
  (...args: Args): void => {
    try {
      listener(...args);
    } catch (err) {
      log.error({ err }, 'A listener failed');
    }
  };
