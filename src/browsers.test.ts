import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import oldest from '../browsers.json';

/** Rows of a file's type, its text, and the feature that the lint must name. */
const CASES = [
  ['ts', "document.querySelector('a')?.checkVisibility()", 'api.Element.checkVisibility'],
  ['ts', 'document.body.showPopover()', 'api.HTMLElement.showPopover'],
  ['ts', 'const { wakeLock } = navigator', 'api.Navigator.wakeLock'],
  ['ts', "URL.canParse('a')", 'api.URL.canParse_static'],
  ['ts', 'requestIdleCallback(() => {})', 'api.Window.requestIdleCallback'],
  ['ts', 'new Highlight()', 'api.Highlight'],
  ['ts', "new Intl.Segmenter('en')", 'javascript.builtins.Intl.Segmenter'],
  ['ts', 'Object.groupBy([1], String)', 'javascript.builtins.Object.groupBy'],
  ['ts', 'new Set([1]).union(new Set())', 'javascript.builtins.Set.union'],
  ['ts', '[1].values().map(String)', 'javascript.builtins.Iterator.map'],
  ['tsx', '<div popover="auto" />', 'html.global_attributes.popover'],
  ['css', 'a { field-sizing: content }', 'css.properties.field-sizing'],
  ['css', 'a { grid-template-rows: subgrid }', 'css.properties.grid-template-rows.subgrid'],
  ['css', 'a { width: round(var(--a), 1px) }', 'css.types.round'],
  ['css', 'a { width: 1cap }', 'css.types.length.cap'],
  ['css', 'a:popover-open { top: 0 }', 'css.selectors.popover-open'],
  ['css', '@starting-style { a { top: 0 } }', 'css.at-rules.starting-style'],
];

const HARMLESS = [
  ['ts', '({ checkVisibility() {} }).checkVisibility()'],
  ['ts', '[1].toSorted().map(String)'],
  ['ts', 'let highlight: Highlight'],
  // The build rewrites these.
  ['css', 'a { b { color: light-dark(red, blue) } }'],
  ['css', 'a { user-select: none }'],
];

const folder = mkdtempSync(join(tmpdir(), 'cordon-lint-'));
const fileOf = (row) => join(folder, `${[...CASES, ...HARMLESS].indexOf(row)}.${row[0]}`);
let lint;

beforeAll(() => {
  const rows = [...CASES, ...HARMLESS];
  // A package's types can declare built-ins that are newer than tsconfig.json allows.
  const preamble = '/// <reference lib="esnext" />\nexport {};\n';
  for (const row of rows) writeFileSync(fileOf(row), (row[0] === 'css' ? '' : preamble) + row[1]);
  lint = spawnSync(process.execPath, ['scripts/browsers/lint.js', ...rows.map(fileOf)], {
    encoding: 'utf8',
  });
}, 180_000);
afterAll(() => rmSync(folder, { recursive: true }));

const saidOf = (row) =>
  lint.stdout
    .split('\n')
    .filter((line) => line.includes(`/${basename(fileOf(row))}:`))
    .join('\n');

test('the lint fails', () => expect(lint.status).toBe(1));

for (const row of CASES)
  test(`it refuses ${row[1]}`, () => expect(saidOf(row)).toContain(`${row[2]} is not in`));

for (const row of HARMLESS) test(`it allows ${row[1]}`, () => expect(saidOf(row)).toBe(''));

test('the manual gives the versions that the build uses', () => {
  const rows = readFileSync('docs/browsers.md', 'utf8').matchAll(
    /^\|.*\| ([\d.]+) +\| (`.*`) +\|$/gm,
  );
  const stated = [...rows].flatMap(([, version, keys]) =>
    keys.match(/\w+/g).map((key) => [key, version]),
  );
  expect(Object.fromEntries(stated)).toEqual(oldest);
});
