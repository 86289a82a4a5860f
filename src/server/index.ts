import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'boardgame.io/server';
import type { Logger } from 'pino';
import type { Think } from './bots/pool';
import { BotSeats } from './bots/seats';
import { HOSTED_GAMES } from './catalog';
import { singleNode } from './cluster';
import { closeExpired } from './expiry';
import { clientFiles } from './http/client-files';
import { gzip, limit, problems, securityHeaders } from './http/middleware';
import { addQuickRoutes } from './http/quick-routes';
import { addSeatRoutes } from './http/seat-routes';
import { addSiteRoute } from './http/site-route';
import { addStockRoutes } from './http/stock-routes';
import { addTableRoutes } from './http/table-routes';
import { Lobby } from './lobby';
import { Matches } from './matches';
import { QuickMatch } from './quick-match';
import { createRates } from './rates';
import { Seating } from './seating';
import { StartError, type Settings } from './settings';
import { Rooms } from './sockets/rooms';
import { GuardedTransport } from './sockets/transport';
import { openSqlite } from './storage/sqlite';
import { MatchStore } from './storage/store';
import { Timekeeper } from './timekeeper';

export interface Surroundings {
  /** The built client. */
  clientDir: string;
  think: Think;
  log: Logger;
}

const SWEEP_EVERY = 60 * 60_000;
/** How long a stop waits for requests that are under way. */
const GRACE = 2000;

async function openStore(dataDir: string): Promise<MatchStore> {
  try {
    const store = new MatchStore(openSqlite(dataDir));
    await store.connect();
    return store;
  } catch (error) {
    const cause = (error as Error).message;
    throw new StartError(`Matches cannot be kept in DATA_DIR, ${dataDir}: ${cause}.`);
  }
}

async function listen(server: ReturnType<typeof Server>, { port, host }: Settings) {
  // koa-socket-2 puts it there. boardgame.io's `run` never hears its errors.
  const http = (server.app as unknown as { server: HttpServer }).server;
  // `run` has no host option, but hands `port` to Node's `listen` as it is.
  const running = server.run({ port: { port, host } as unknown as number });
  await Promise.all([running, once(http, 'listening')]).catch((error: NodeJS.ErrnoException) => {
    throw new StartError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop what is using it, or set PORT to another.`
        : `Cannot listen on HOST ${host ?? '(any)'} and PORT ${port}: ${error.message}.`,
    );
  });
  return http;
}

export async function startServer(settings: Settings, { clientDir, think, log }: Surroundings) {
  const { proxies, botPace } = settings;
  const store = await openStore(settings.dataDir);
  const matches = new Matches(store, singleNode(log));
  const rooms = new Rooms(matches);
  const bots = new BotSeats({ matches, think, botPace, log });
  const spend = createRates(proxies);
  const transport = new GuardedTransport({ matches, rooms, spend, proxies, log });
  const games = HOSTED_GAMES.map(({ game }) => game);
  const server = Server({ games, db: store, transport, origins: false });

  const { app, router } = server;
  // What is left for Koa to report is a client that hung up.
  app.silent = true;
  app.use(securityHeaders()).use(gzip()).use(problems(log)).use(clientFiles(clientDir));
  router.get('/healthz', (ctx) => (ctx.body = { status: 'ok' }));
  router.use(limit(spend, 'requests'));
  const lobby = new Lobby(matches);
  const timekeeper = new Timekeeper(matches, log);
  const seating = new Seating(matches, timekeeper);
  const services = { matches, lobby, seating, quickMatch: new QuickMatch(matches, lobby), spend };
  addStockRoutes(router, services);
  addTableRoutes(router, services);
  addSeatRoutes(router, services);
  addQuickRoutes(router, services);
  addSiteRoute(router, proxies);

  const http = await listen(server, settings).catch(async (error) => {
    await store.disconnect();
    throw error;
  });

  for (const matchID of await store.listMatches({ where: { live: true } })) {
    await rooms.refreshPresence({ matchID });
    bots.wake(matchID);
  }
  const sweep = () =>
    closeExpired(matches).catch((err) => log.error({ err }, 'Old matches could not be deleted'));
  let sweeping = sweep();
  const sweeper = setInterval(() => (sweeping = sweep()), SWEEP_EVERY);

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    bots.stop();
    timekeeper.stop();
    const impatience = setTimeout(() => http.closeAllConnections(), GRACE);
    await Promise.all([transport.close(), sweeping]);
    clearTimeout(impatience);
    await store.disconnect();
  }
  return { address: http.address() as AddressInfo, matches, stop };
}
