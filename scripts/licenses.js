import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`## ${name} - ${version} (${license})`, ...texts.map(read)].join('\n\n');
}

/** The terms of every package that one of `files` belongs to. */
export function licensesOf(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  return `${['# Licenses', ...[...folders].map(noticeOf).sort()].join('\n\n')}\n`;
}

/** The service worker has a build of its own, which starts after the site's files are written. */
const OF_SERVICE_WORKER = ['core', 'precaching', 'routing', 'strategies'].map((name) =>
  resolve(`node_modules/workbox-${name}`),
);

/** Vite's own list has only the pages' packages. `collect` adds those of a worker's build. */
export function siteLicenses() {
  const files = [...OF_SERVICE_WORKER];
  const collect = {
    name: 'collect-licenses',
    generateBundle: (_options, bundle) =>
      void files.push(...Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds)),
  };
  const write = {
    name: 'write-licenses',
    generateBundle() {
      const source = licensesOf(files.filter((file) => !file.startsWith('\0')));
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
    },
  };
  return { collect, write };
}
