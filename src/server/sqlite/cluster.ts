import AsyncLock from 'async-lock';
import type { Logger } from 'pino';
import { loggingErrors, type Cluster, type MatchNotification } from '../storage/cluster';

/** A data folder serves one server, so locks and notifications stay in its memory. */
export function singleNode(log: Logger, onLeave: () => void): Cluster {
  const locks = new AsyncLock();
  const listeners: ((notification: MatchNotification) => void)[] = [];
  const lease = { isLost: () => false, release() {} };
  return {
    lock: (key, task) => locks.acquire(key, task),
    publish: async (notification) => listeners.forEach((listener) => listener(notification)),
    subscribe: (listener) => listeners.push(loggingErrors(listener, log)),
    onResume() {},
    onNodesChanged() {},
    tryLease: async () => lease,
    withLease: (key, task) => locks.acquire(`lease ${key}`, () => task(lease)),
    syncPresence: async (_, holders) => holders,
    async check() {},
    leave: async () => onLeave(),
  };
}
