import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { addressesOf } from './src/server/addresses';
import { createBotPool } from './src/server/bots/pool';
import { readSettings, StartError } from './src/server/settings';

// boardgame.io reads this as it loads, so the server is imported afterwards.
process.env.NODE_ENV ??= 'production';
const { startServer } = await import('./src/server');

/** This file runs as `dist/node/server.js`. */
const built = (path: string) => fileURLToPath(new URL(path, import.meta.url));

try {
  const settings = readSettings(process.env);
  const bots = createBotPool(built('bot-worker.js'));
  const server = await startServer(settings, {
    clientDir: built('../client'),
    think: bots.think,
    log: pino(process.stderr),
  });

  const stop = async () => {
    await server.stop();
    await bots.close();
  };
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => (stopping ??= stop()));

  const { local, lan } = addressesOf(server.address);
  console.log(`Cordon is ready at ${local}`);
  for (const url of lan) console.log(`On your network: ${url}`);
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
