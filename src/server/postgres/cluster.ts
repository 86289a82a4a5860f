import AsyncLock from 'async-lock';
import type { Logger } from 'pino';
import { guarded, type Cluster } from '../storage/cluster';
import { lockNumber, type Database } from './database';
import type { ClusterNode } from './node';

export function postgresCluster(database: Database, node: ClusterNode, log: Logger): Cluster {
  // Waiting here first keeps one busy match from taking every connection.
  const turns = new AsyncLock();
  const catchUp = async () => (await node.session()).catchUp();
  // What is committed stands. If its news was missed, `onResume` makes up for that.
  const hearOwnNews = () => catchUp().catch(() => {});

  return {
    lock(key, task) {
      const informed = () => catchUp().then(task);
      if (database.nests(key)) return database.lock(key, informed);
      return turns.acquire(key, async () => {
        const result = await database.lock(key, informed);
        await hearOwnNews();
        return result;
      });
    },

    async publish(news) {
      await node.send({ news });
      if (!database.holding) await hearOwnNews();
    },

    subscribe: (listener) => void node.on('news', guarded(listener, log)),
    onResume: (listener) => void node.on('resumed', guarded(listener, log)),
    onNodesChanged: (listener) => void node.on('nodesChanged', guarded(listener, log)),

    async tryLease(key) {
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
    },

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
