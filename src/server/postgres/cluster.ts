import { setTimeout } from 'node:timers/promises';
import AsyncLock from 'async-lock';
import type { Logger } from 'pino';
import { loggingErrors, type Cluster, type Lease } from '../storage/cluster';
import { lockNumber, type Database } from './database';
import type { ClusterNode } from './node';

const ASK_AGAIN_AFTER = 100;

export function postgresCluster(database: Database, node: ClusterNode, log: Logger): Cluster {
  // Waiting here first keeps one busy match from taking every connection.
  const localLocks = new AsyncLock();
  const catchUp = async () => (await node.session()).catchUp();
  // What is committed stands. If its notification was missed, `onResume` makes up for that.
  const receiveOwn = () => catchUp().catch(() => {});

  async function tryLease(key: string): Promise<Lease | null> {
    const session = await node.session();
    const number = lockNumber(`claim ${key}`);
    const [{ won }] = await session.query<{ won: boolean }>(
      `select pg_try_advisory_lock(${number}) as won`,
    );
    if (!won) return null;
    return {
      isLost: () => session.ended.aborted,
      // If this fails the session ends, which releases it too.
      release: () => void session.query(`select pg_advisory_unlock(${number})`).catch(() => {}),
    };
  }

  return {
    lock(key, task) {
      const upToDateTask = () => catchUp().then(task);
      if (database.nests(key)) return database.lock(key, upToDateTask);
      return localLocks.acquire(key, async () => {
        const result = await database.lock(key, upToDateTask);
        await receiveOwn();
        return result;
      });
    },

    async publish(notification) {
      await node.publish(notification);
      if (!database.isUnderLock) await receiveOwn();
    },

    subscribe: (listener) => void node.on('notification', loggingErrors(listener, log)),
    onResume: (listener) => void node.on('resumed', loggingErrors(listener, log)),
    onNodesChanged: (listener) => void node.on('nodesChanged', loggingErrors(listener, log)),

    tryLease,
    // The database would give one session a lease twice, so this server's tasks queue here.
    withLease: (key, task) =>
      localLocks.acquire(`lease ${key}`, async () => {
        let lease: Lease | null;
        while (!(lease = await tryLease(key))) await setTimeout(ASK_AGAIN_AFTER);
        return task(lease).finally(lease.release);
      }),

    async syncPresence(matchID, holders) {
      await database.query(
        `delete from node_presence
         where match_id = $1 and (node = $2 or node not in (select node from live_nodes))`,
        [matchID, node.id],
      );
      const { rows } = await database.query(
        `with ours as (insert into node_presence select $1, $2, $3 where cardinality($3::text[]) > 0)
         select unnest(holders) as holder from node_presence where match_id = $1`,
        [matchID, node.id, holders],
      );
      return [...holders, ...rows.map(({ holder }) => holder)];
    },

    check: catchUp,
    leave: () => node.leave(),
  };
}
