import { fileURLToPath } from 'node:url';
import { collectDefaultMetrics } from 'prom-client';
import { printable } from './src/games/core/printable';
import { createBotPool } from './src/server/bots/pool';
import { addressesOf } from './src/server/http/addresses';
import { createLog } from './src/server/monitoring/log';
import { readSettings, StartError } from './src/server/settings';
import { checkSqliteBinding } from './src/server/sqlite/binding';

// boardgame.io reads this as it loads, so the server is imported afterwards.
process.env.NODE_ENV ??= 'production';
const { startServer } = await import('./src/server');

/** This file runs as `dist/node/server.js`. */
const built = (path: string) => fileURLToPath(new URL(path, import.meta.url));

try {
  const settings = readSettings(process.env);
  if (!settings.databaseUrl) checkSqliteBinding();
  const log = createLog(settings.logLevel, process.stderr);
  const bots = createBotPool(built('bot-worker.js'), { fullEffort: settings.botEffort });
  const dependencies = { clientDir: built('../client'), think: bots.think, log };
  const server = await startServer(settings, dependencies);
  collectDefaultMetrics({ register: server.metrics.registry });
  server.metrics.gauge('bot_effort', 'The share of their usual search that bots make', bots.effort);

  const stop = async () => {
    log.info('Stopping');
    await server.stop();
    await bots.close();
    log.info('Stopped');
    // engine.io would keep us for another 30 s, to say goodbye to a client that polls no more.
    process.exit(0);
  };
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => (stopping ??= stop()));

  const { local, lan } = addressesOf(server.address);
  console.log(`Cordon is ready at ${local}`);
  for (const url of lan) console.log(`On your network: ${url}`);
  log.info({ url: local, storage: settings.databaseUrl ? 'PostgreSQL' : 'SQLite' }, 'Started');
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(printable(error.message));
  process.exit(1);
}
