import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { licensesOf } from './licenses.js';

/** What the package ships, by its name under `dist/node`. */
const SHIPPED = {
  index: 'index.ts',
  cli: 'src/cli/main.ts',
  server: 'server.ts',
  'arena-worker': 'bots/arena/worker.ts',
  'bot-worker': 'bots/worker.ts',
  'sqlite-writer': 'src/server/sqlite/sqlite-writer.js',
};

/** What only a checkout runs, by its name under `dist/tools`. */
const TOOLS = {
  tools: 'src/cli/tools.ts',
  'train-worker': 'bots/train/worker.ts',
  'calibration-worker': 'bots/train/calibration-worker.ts',
  stress: 'src/stress/main.ts',
  'stock-server': 'src/stress/load/stock-server.ts',
  'sqlite-writer': 'src/server/sqlite/sqlite-writer.js',
};

/** boardgame.io's subpaths are folders, which Node's module loader refuses to import. */
const boardgameSubpaths = (bundled) => ({
  name: 'boardgame-subpaths',
  resolveId: {
    filter: { id: /^boardgame\.io\/\w+$/ },
    handler: (id) =>
      id === bundled ? null : { id: `${id.replace('/', '/dist/cjs/')}.js`, external: true },
  },
});

/**
 * Rolldown keeps a top-level `const`, where esbuild writes `var`. V8 can then take the bots' tables
 * for constants, which makes them a third faster.
 */
const forNode = (input, dir, external, bundled) => ({
  input,
  platform: 'node',
  external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [boardgameSubpaths(bundled)],
  transform: { target: 'node20' },
  // One of Koa's dependencies calls `eval`, which harms no bundle that is not minified.
  checks: { eval: false },
  output: { dir, format: 'esm', sourcemap: true, cleanDir: true },
});

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const outside = (packages) => Object.keys(packages).filter((id) => id !== 'boardgame.io');

/**
 * Rolldown's options for `SHIPPED`. boardgame.io's server is bundled in, because npm ignores our
 * `overrides` once we are installed as a dependency: left outside, it would load socket.io 3 and an
 * old @koa/cors. node-persist is for a kind of storage that we never ask it for.
 */
export const shippedInto = (dir) =>
  forNode(SHIPPED, dir, [...outside(dependencies), 'node-persist'], 'boardgame.io/server');

async function bundleShipped() {
  const { output } = await build(shippedInto('dist/node'));
  const files = output.flatMap(({ moduleIds = [] }) => moduleIds);
  writeFileSync('dist/node/licenses.txt', licensesOf(files));
}

const bundleTools = () =>
  build(forNode(TOOLS, 'dist/tools', outside({ ...dependencies, ...devDependencies })));

export const bundle = () => Promise.all([bundleShipped(), bundleTools()]);
