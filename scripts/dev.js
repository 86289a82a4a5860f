// `npm run dev`. Vite serves the client with hot reload, and passes the API and the sockets on to a
// server, which is rebuilt and restarted whenever one of its sources changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { createInterface } from 'node:readline';
import { watch } from 'rolldown';
import { createServer } from 'vite';
import { SERVER_PATHS } from '../src/client/server-paths.js';
import { shippedInto } from './bundle.js';

const HOST = '127.0.0.1';
const OUTDIR = 'dist/dev';

async function freePort() {
  const listener = createListener().listen(0, HOST);
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

const port = await freePort();
const env = {
  LOG_LEVEL: 'error',
  ...process.env,
  HOST,
  PORT: port,
  // Half-written code must never touch the matches of `npm start`.
  DATA_DIR: 'data-dev',
  DATABASE_URL: '',
};
let server;

function startServer() {
  const stdio = ['ignore', 'pipe', 'inherit'];
  server = spawn(process.execPath, ['--enable-source-maps', `${OUTDIR}/server.js`], { env, stdio });
  // The server's first line gives its own address, at which there is no client.
  createInterface(server.stdout).once('line', () => console.log('The server has started.'));
}

async function stopServer() {
  // `kill` is false of a process that has already ended.
  if (server?.kill()) await once(server, 'exit');
}

watch(shippedInto(OUTDIR)).on('event', async ({ code, error, result }) => {
  await result?.close();
  // After an error, the last good server runs on.
  if (code === 'ERROR') console.error(error.message);
  if (code !== 'BUNDLE_END') return;
  await stopServer();
  startServer();
});

const vite = await createServer({
  clearScreen: false,
  server: {
    port: Number(process.env.PORT) || undefined,
    proxy: { [SERVER_PATHS.source]: { target: `http://${HOST}:${port}`, ws: true } },
  },
});
await vite.listen();
console.log(`Cordon is at ${vite.resolvedUrls.local[0]}`);

process.on('exit', () => server?.kill());
process.on('SIGINT', () => stopServer().then(() => process.exit()));
