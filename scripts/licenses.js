import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`## ${name} - ${version} (${license})`, ...texts.map(read)].join('\n\n');
}

/** The terms of every package that one of `files` belongs to, in the form that Vite uses. */
export function licensesOf(files) {
  const folders = new Set(files.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  return `${['# Licenses', ...[...folders].map(noticeOf).sort()].join('\n\n')}\n`;
}
