import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pandemicRules } from '../../src/games/pandemic/game';
import { dealMatch } from './play-game';
import { readResults, resultsWriter, rowOf } from './results';
import { seedOf } from './run';

const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
afterAll(() => rmSync(folder, { recursive: true }));

const optionsOf = (asked) => pandemicRules.options.parse(asked);
const DEALS = {
  game: 'pandemic',
  players: 2,
  options: optionsOf({ strain: true }),
  seed: 3,
  games: 2,
};
const GAMES = [true, false].map((won) => ({
  outcome: { won, reason: won ? 'cures' : 'cards' },
  ...{ turns: 9, decisions: 40, cpuMs: 1.5, thinkingMs: 2.5 },
}));
const ENDINGS = GAMES.map((_, index) =>
  dealMatch(pandemicRules, 2, { ...DEALS, seed: seedOf(DEALS, index + 1) }).view(null),
);

function write(name, { bots = ['quick', 'quick'], edit = (text) => text } = {}) {
  const file = join(folder, 'new', name);
  const add = resultsWriter(file);
  GAMES.forEach((game, index) => {
    const ending = ENDINGS[index];
    add(rowOf(DEALS, index + 1, { name: 'bot', bots, budget: 4 }, { ...game, ending }));
    add(rowOf(DEALS, index + 1, { name: 'versus', bots }, { ...GAMES[0], ending }));
  });
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
  return file;
}

const asOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`;

test.each([
  ['a.jsonl', undefined],
  ['a.jsonl', asOnWindows],
  ['a.CSV', undefined],
  ['a.csv', (text) => asOnWindows(text).replaceAll('true', 'True').replaceAll('false', 'FALSE')],
])('%s gives back the games of --bot, however it was saved', (name, edit) => {
  const read = readResults(write(name, { edit }), DEALS);
  expect(read).toEqual({ bot: 'quick,quick', budget: 4, games: GAMES });
});

test('a run that fails before its first result leaves the earlier ones', () => {
  const file = write('a.jsonl');
  resultsWriter(file);
  expect(readResults(file, DEALS).games).toEqual(GAMES);
});

test('a bot’s name stays text', () => {
  const bots = ['=1+1,"\n.js', 'quick'];
  expect(readFileSync(write('a.csv', { bots }), 'utf8')).toContain(`,"'=1+1,""\n.js,quick",`);
  expect(readResults(write('a.jsonl', { bots }), DEALS).bot).toBe(bots.join());
});

test.each([
  [{ seed: 4 }, 'other deals: game 1 has seed 3, and this run has 4'],
  [{ players: 3 }, 'players 2, and this run has 3'],
  [{ options: optionsOf({}) }, 'strain true, and this run has false'],
  [{ options: optionsOf({ strain: true, brink: true }) }, 'brink false, and this run has true'],
  [{ game: 'the-cure', options: { difficulty: 'heroic' } }, 'game "pandemic"'],
  [{ roles: ['medic', 'scientist'] }, 'randomRoles true'],
  [{ games: 3 }, 'lacks game 3'],
])('a run with %j refuses the file', (change, cause) => {
  expect(() => readResults(write('a.csv'), { ...DEALS, ...change })).toThrow(cause);
});

test.each([
  [(text) => text + text, 'has game 1 twice'],
  [(text) => text.slice(0, -9), /Row 4 .* is not JSON/],
  [(text) => text.replace('"won":true', '"won":1'), /Row 1 .* won: /],
  [(text) => text.replace('"roles":"', '"roles":"x'), 'game 1 has roles "x'],
])('a damaged file is refused: %#', (edit, cause) => {
  expect(() => readResults(write('a.jsonl', { edit }), DEALS)).toThrow(cause);
});
