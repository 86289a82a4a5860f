// Lets any npm script work on a fresh clone: installs what is missing, then rebuilds the named
// targets if a source is newer. This file runs before the install, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDERS = ['src', 'bots', 'public', 'scripts'];
const SOURCE_FILES = [
  'index.ts',
  'server.ts',
  'vite.config.js',
  'browsers.json',
  'package.json',
  'package-lock.json',
];
const BUILDERS = {
  node: async () => (await import('./bundle.js')).bundle(),
  client: async () => (await import('vite')).build({ logLevel: 'warn' }),
  types: async () => (await import('./declare.js')).declare(),
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(manifest) &&
      readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

function install() {
  console.error('Installing dependencies. This happens once, and may take a few minutes.');
  // Progress goes to stderr, because stdout may be somebody's JSON.
  const { status } = spawnSync('npm ci --include=dev --loglevel=error', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function lastSourceChange() {
  const nested = SOURCE_FOLDERS.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return Math.max(...[...SOURCE_FILES, ...nested].map(modified));
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!isInstalled()) install();

const changedAt = lastSourceChange();
for (const target of process.argv.slice(2)) {
  const stamp = `dist/${target}.built`;
  if (modified(stamp) > changedAt) continue;
  await BUILDERS[target]();
  writeFileSync(stamp, '');
}
