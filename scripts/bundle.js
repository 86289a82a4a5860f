import { build } from 'esbuild';

/** Everything that Node runs, by its name under `dist/node`. */
const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  server: 'server.ts',
  'stock-server': 'src/stress/load/stock-server.ts',
  stress: 'src/stress/main.ts',
  'arena-worker': 'bots/arena/play-game.ts',
  'bot-worker': 'bots/worker.ts',
  'train-worker': 'bots/train/worker.ts',
  'calibration-worker': 'bots/train/calibration-worker.ts',
};

/** boardgame.io's subpaths are folders, which Node's module loader refuses to import. */
const boardgameSubpaths = {
  name: 'boardgame-subpaths',
  setup(bundler) {
    bundler.onResolve({ filter: /^boardgame\.io\/\w+$/ }, ({ path }) => ({
      path: `${path.replace('/', '/dist/cjs/')}.js`,
      external: true,
    }));
  },
};

export function bundle() {
  return build({
    entryPoints: ENTRY_POINTS,
    outdir: 'dist/node',
    bundle: true,
    // Without it, whatever a dynamic import depends on would be loaded at the start.
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: true,
    plugins: [boardgameSubpaths],
  });
}
