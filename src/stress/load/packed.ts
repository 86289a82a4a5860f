import { packKept } from '../../server/clocks/expiry';
import { Matches } from '../../server/matches/matches';
import { createLog } from '../../server/monitoring/log';
import type { Settings } from '../../server/settings';
import { openBackend } from '../../server/storage/backend';
import type { MatchStore } from '../../server/storage/match-store';

export type Place = Pick<Settings, 'dataDir' | 'databaseUrl'>;

/** Opens a stopped server's database, packs its finished games as a sweep does, and runs `task`. */
export async function withPacked<T>(place: Place, task: (store: MatchStore) => Promise<T>) {
  const log = createLog('error', process.stderr);
  const { store, cluster } = await openBackend(place, log);
  try {
    await packKept(new Matches(store, cluster), log);
    return await task(store);
  } finally {
    await cluster.leave();
    await store.disconnect();
  }
}
