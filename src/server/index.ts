import { Server } from 'boardgame.io/server';
import type { Logger } from 'pino';
import { BackgroundJobs } from './background-jobs';
import type { Think } from './bots/pool';
import { BotSeats } from './bots/seats';
import { AbsenceTimers } from './clocks/absence-timers';
import { closeExpired, packKept } from './clocks/expiry';
import { Groups } from './groups/groups';
import { addressesOf } from './http/addresses';
import { configureApp } from './http/app';
import { listen } from './http/listener';
import { LiveLists } from './http/live-lists';
import { Origins } from './http/origins';
import { createRateLimit } from './limits/rates';
import { withdrawUnattributed } from './lobby/seat-reset';
import { HOSTED_GAMES } from './matches/hosted-games';
import { botsOf } from './matches/match-data';
import { Matches } from './matches/matches';
import { Metrics } from './monitoring/metrics';
import { NoticeSender } from './notices/sender';
import { People } from './people/people';
import { relayPolling } from './postgres/relay';
import type { Settings } from './settings';
import { Presence } from './sockets/presence';
import { Rooms } from './sockets/rooms';
import { Subscriptions } from './sockets/subscriptions';
import { GuardedTransport } from './sockets/transport';
import { openBackend } from './storage/backend';

export interface ServerDependencies {
  /** The built client. */
  clientDir: string;
  think: Think;
  log: Logger;
}

const SWEEP_EVERY = 60 * 60_000;
/** How long a stop waits for requests that are under way. */
const GRACE = 2000;

export async function startServer(
  settings: Settings,
  { clientDir, think, log }: ServerDependencies,
) {
  const { proxies, botPace } = settings;
  const { store, cluster, node } = await openBackend(settings, log);
  const metrics = new Metrics();
  const jobs = new BackgroundJobs(log);
  const matches = new Matches(store, cluster);
  const rooms = new Rooms();
  const presence = new Presence(matches, rooms, jobs);
  const subscriptions = new Subscriptions(matches, rooms, presence, jobs);
  const bots = new BotSeats({ matches, think, botPace, metrics, log });
  const rateLimit = createRateLimit(proxies);
  const origins = new Origins(settings, log);
  const shared = { matches, origins, rateLimit, proxies, metrics, log };
  const transport = new GuardedTransport({ ...shared, rooms, subscriptions });
  const games = HOSTED_GAMES.map(({ game }) => game);
  const server = Server({ games, db: store, transport, origins: origins.listed });
  const absenceTimers = new AbsenceTimers(matches, log);
  const lists = new LiveLists(cluster, proxies, log);
  const people = new People(matches);
  const groups = new Groups(matches);
  const notices = new NoticeSender({ matches, hosts: settings.noticeHosts, jobs, metrics, log });
  configureApp(server, clientDir, { ...shared, people, groups, notices, absenceTimers, lists });

  async function disconnect(): Promise<void> {
    bots.stop();
    absenceTimers.stop();
    await Promise.all([lists.stop(), notices.stop()]);
    await jobs.stop();
    await cluster.leave();
    await store.disconnect();
  }

  const { address, forceClose } = await listen(server, settings).catch(async (error) => {
    await disconnect();
    throw error;
  });
  const { engine } = transport.io!;
  if (node) relayPolling(engine, { node, ownUrl: addressesOf(address).local, rateLimit });
  metrics.gauge('sockets', 'Connected sockets', () => engine.clientsCount);
  metrics.gauge('followed_matches', 'Matches that a socket follows', () => rooms.matchIDs.length);
  metrics.gauge('bot_matches', 'Matches whose bots are at work', () => bots.size);

  /** Takes up whatever a server that is gone, or an earlier run of this one, has left. */
  async function resumeMatches(): Promise<void> {
    for (const matchID of await store.listMatches({ where: { live: true } })) {
      if (jobs.stopped) return;
      const data = await presence.refresh(matchID);
      if (data) absenceTimers.recheck(matchID, data);
      if (!data || botsOf(data).length === 0) continue;
      await withdrawUnattributed(matches, matchID, data);
      bots.wake(matchID);
    }
  }
  cluster.onNodesChanged(() => jobs.add('resume matches', resumeMatches));
  await resumeMatches().catch(() => jobs.add('resume matches', resumeMatches));

  const sweep = () =>
    jobs.add('delete and pack old matches', async () => {
      await closeExpired(matches, Date.now(), settings.keepGamesDays);
      await packKept(matches, log, () => jobs.stopped);
    });
  const sweeper = setInterval(sweep, SWEEP_EVERY);
  sweep();
  notices.start();

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    bots.stop();
    const deadline = setTimeout(forceClose, GRACE);
    await Promise.all([lists.stop(), notices.stop(), transport.close()]);
    clearTimeout(deadline);
    await disconnect();
  }
  return { address, matches, notices, metrics, node, stop };
}
