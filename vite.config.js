import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGETS } from './scripts/browsers/oldest.js';
import { CHUNK_GROUPS } from './scripts/chunks.js';
import { compressed } from './scripts/compress.js';
import { siteLicenses } from './scripts/licenses.js';

const png = (name, size, purpose) => ({
  src: `/icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** See docs/local-play.md. src/client/local/pwa.ts registers the worker. */
const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'sw.ts',
  injectRegister: false,
  // The worker has a build of its own, which would report itself in every script's output.
  integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
  includeManifestIcons: false,
  manifest: {
    id: '/',
    name: 'Cordon',
    short_name: 'Cordon',
    description: 'Co-operative board games, with friends or with bot teammates.',
    theme_color: '#0c1514',
    background_color: '#0c1514',
    icons: [192, 512].flatMap((size) => [
      png('icon', size, 'any'),
      png('maskable', size, 'maskable'),
    ]),
  },
  injectManifest: {
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    rollupFormat: 'iife',
  },
});

const licenses = siteLicenses();

export default defineConfig({
  root: 'src/client',
  publicDir: '../../public',
  plugins: [react(), licenses.collect, licenses.write, installable, compressed()],
  resolve: {
    alias: [
      { find: /^zod$/, replacement: fileURLToPath(new URL('src/client/zod.ts', import.meta.url)) },
    ],
  },
  // As a module, the bots' thread loads only the game that it is asked about.
  worker: {
    format: 'es',
    plugins: () => [licenses.collect],
    // V8 can take the bots' tables for constants only if they stay `const`.
    rolldownOptions: { output: { topLevelVar: false } },
  },
  build: {
    target: BUILD_TARGETS,
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The entry is mostly React and React Aria, which every page needs, and it compresses better
    // in one piece. e2e/lobby.spec.ts holds the limit that matters: the home page's download.
    chunkSizeWarningLimit: 560,
    rolldownOptions: {
      output: { codeSplitting: { groups: CHUNK_GROUPS } },
      // The kit's index only re-exports. Without this, the home page would load all of the kit.
      treeshake: { moduleSideEffects: [{ test: /src[\\/]ui[\\/]index\.ts$/, sideEffects: false }] },
    },
  },
});
