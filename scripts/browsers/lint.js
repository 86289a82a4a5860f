// Fails if the site uses what one of the browsers in browsers.json lacks. See docs/browsers.md.
// Given files, it checks only those and what they import.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lackedInScripts } from './in-scripts.js';
import { lackedInStyles } from './in-styles.js';
import { isOptional } from './optional.js';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** Each worker is an entry of its own, since no import leads to it. */
const ENTRIES = [
  'src/client/main.tsx',
  'src/client/sw.ts',
  'src/games/pandemic/ui/odds-worker.ts',
  'bots/browser-worker.ts',
];

const isStyles = (file) => file.endsWith('.css');
const wholeSite = () => [...ENTRIES, ...filesIn('src').filter(isStyles)];

const files = process.argv.length > 2 ? process.argv.slice(2) : wholeSite();
const faults = [
  ...lackedInScripts(files.filter((file) => !isStyles(file))),
  ...files.filter(isStyles).flatMap(lackedInStyles),
].filter((use) => !isOptional(use));

for (const { file, line, path, browsers } of faults) {
  console.log(`${line ? `${file}:${line}` : file}: ${path} is not in ${browsers.join(', ')}`);
}
if (faults.length > 0) {
  console.error('Do without, or add a fallback and list it in scripts/browsers/optional.js.');
  process.exitCode = 1;
}
