import { Server } from 'boardgame.io/server';
import type { Logger } from 'pino';
import { BackgroundJobs } from './background-jobs';
import type { Think } from './bots/pool';
import { BotSeats } from './bots/seats';
import { AbsenceTimers } from './clocks/absence-timers';
import { closeExpired } from './clocks/expiry';
import { addressesOf } from './http/addresses';
import { clientFiles } from './http/client-files';
import { listen } from './http/listener';
import { LiveLists } from './http/live-lists';
import { gzip, limit, oneAtATime, problems, securityHeaders } from './http/middleware';
import { addOperationsRoutes } from './http/operations-routes';
import { crossOrigin, Origins } from './http/origins';
import { addQuickRoutes } from './http/quick-routes';
import { addScreenRoutes } from './http/screen-routes';
import { addSeatRoutes } from './http/seat-routes';
import { addSiteRoute } from './http/site-route';
import { addStockRoutes } from './http/stock-routes';
import { addTableRoutes } from './http/table-routes';
import { createRateLimit } from './limits/rates';
import { Lobby } from './lobby/lobby';
import { QuickMatch } from './lobby/quick-match';
import { clearUnattributed } from './lobby/seat-reset';
import { Seating } from './lobby/seating';
import { HOSTED_GAMES } from './matches/hosted-games';
import { botsOf } from './matches/match-data';
import { Matches } from './matches/matches';
import { Metrics, observeRequests } from './monitoring/metrics';
import { relayPolling } from './postgres/relay';
import type { Settings } from './settings';
import { Rooms } from './sockets/rooms';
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
  const rooms = new Rooms(matches, jobs);
  const bots = new BotSeats({ matches, think, botPace, metrics, log });
  const rateLimit = createRateLimit(proxies);
  const origins = new Origins(settings, log);
  const transport = new GuardedTransport({
    matches,
    rooms,
    rateLimit,
    proxies,
    origins,
    metrics,
    log,
  });
  const games = HOSTED_GAMES.map(({ game }) => game);
  const server = Server({ games, db: store, transport, origins: origins.listed });

  const { app, router } = server;
  // What is left for Koa to report is a client that hung up.
  app.silent = true;
  app.use(observeRequests(metrics, log));
  app.use(securityHeaders()).use(problems(log)).use(clientFiles(clientDir));
  app.use(gzip()).use(crossOrigin(origins));
  addOperationsRoutes(router, { matches, metrics, proxies, log });
  router.use(limit(rateLimit, 'requests'), oneAtATime(proxies));
  const lobby = new Lobby(matches);
  const absenceTimers = new AbsenceTimers(matches, log);
  const seating = new Seating(matches, absenceTimers);
  const quickMatch = new QuickMatch(matches, lobby);
  const lists = new LiveLists(cluster, proxies, log);
  const services = { matches, lobby, seating, quickMatch, lists, rateLimit, proxies };
  addStockRoutes(router, services);
  addTableRoutes(router, services);
  addSeatRoutes(router, services);
  addScreenRoutes(router, services);
  addQuickRoutes(router, services);
  addSiteRoute(router, proxies);

  async function disconnect(): Promise<void> {
    bots.stop();
    absenceTimers.stop();
    await lists.stop();
    await jobs.stop();
    await cluster.leave();
    await store.disconnect();
  }

  const { address, cutOff } = await listen(server, settings).catch(async (error) => {
    await disconnect();
    throw error;
  });
  const { engine } = transport.io!;
  if (node) relayPolling(engine, { node, ownUrl: addressesOf(address).local, rateLimit });
  metrics.gauge('sockets', 'Connected sockets', () => engine.clientsCount);
  metrics.gauge('followed_matches', 'Matches that a socket follows', () => rooms.size);
  metrics.gauge('bot_matches', 'Matches whose bots are at work', () => bots.size);

  /** Takes up whatever a server that is gone, or an earlier run of this one, has left. */
  async function review(): Promise<void> {
    for (const matchID of await store.listMatches({ where: { live: true } })) {
      if (jobs.stopped) return;
      const data = await rooms.refreshPresence(matchID);
      if (data) absenceTimers.notice(matchID, data);
      if (!data || botsOf(data).length === 0) continue;
      await clearUnattributed(matches, matchID, data);
      bots.wake(matchID);
    }
  }
  cluster.onNodesChanged(() => jobs.add('review', review));
  await review().catch(() => jobs.add('review', review));

  const sweep = () => jobs.add('delete old matches', () => closeExpired(matches));
  const sweeper = setInterval(sweep, SWEEP_EVERY);
  sweep();

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    bots.stop();
    const impatience = setTimeout(cutOff, GRACE);
    await Promise.all([lists.stop(), transport.close()]);
    clearTimeout(impatience);
    await disconnect();
  }
  return { address, matches, metrics, node, stop };
}
