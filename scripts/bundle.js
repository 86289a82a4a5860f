import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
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
  setup(bundler) {
    bundler.onResolve({ filter: /^boardgame\.io\/\w+$/ }, ({ path }) =>
      path === bundled ? null : { path: `${path.replace('/', '/dist/cjs/')}.js`, external: true },
    );
  },
});

const FOR_NODE = {
  bundle: true,
  // Without splitting, whatever a dynamic import depends on would be loaded at the start.
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
};

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * esbuild's options for `SHIPPED`. boardgame.io's server is bundled in, because npm ignores our
 * `overrides` once we are installed as a dependency: left outside, it would load socket.io 3 and an
 * old @koa/cors.
 */
export const SHIPPED_OPTIONS = {
  ...FOR_NODE,
  entryPoints: SHIPPED,
  // node-persist is for a kind of storage that we never ask boardgame.io for.
  external: [...Object.keys(dependencies).filter((id) => id !== 'boardgame.io'), 'node-persist'],
  plugins: [boardgameSubpaths('boardgame.io/server')],
  // The bundled packages are CommonJS.
  banner: {
    js: `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);`,
  },
};

function buildInto(outdir, options) {
  rmSync(outdir, { recursive: true, force: true });
  return build({ ...options, outdir });
}

async function bundleShipped() {
  const { metafile } = await buildInto('dist/node', { ...SHIPPED_OPTIONS, metafile: true });
  writeFileSync('dist/node/licenses.txt', licensesOf(Object.keys(metafile.inputs)));
}

const bundleTools = () =>
  buildInto('dist/tools', {
    ...FOR_NODE,
    entryPoints: TOOLS,
    packages: 'external',
    plugins: [boardgameSubpaths()],
  });

export const bundle = () => Promise.all([bundleShipped(), bundleTools()]);
