import { BENCHMARKS } from '../../bots/arena/benchmarks';
import { dealMatch } from '../../bots/arena/play-game';
import { findGame } from '../games';
import { parseBots, parseVersus } from './arena-bots';
import { parseRoles, readDeals, readSide } from './arena-table';

test.each([
  [['exec:python3 a.py --layers 64,64']],
  [['exec:python3 a.py', 'quick', 'exec:./b 1, 2', 'examples/careful-bot.js']],
  [['random', `exec:a "b,quick" 'c,exec:d,"'`, 'expert']],
  [[String.raw`exec:a b\,quick "\",quick"`, 'quick']],
])('--bot tells the seats %j apart', (seats) => expect(parseBots(seats.join())).toEqual(seats));

test('exec: needs a command', () => expect(() => parseBots('exec: ,quick')).toThrow('a command'));

test('--versus takes any file but a module for results', () => {
  const long = `exec:${'a'.repeat(5000)}`;
  const given = ['package.json', 'examples/careful-bot.js', long];
  expect(given.map(parseVersus)).toEqual(['package.json', ['examples/careful-bot.js'], [long]]);
});

test('--versus has the budget of --bot unless it has its own', () => {
  const budgetOf = (name, flags) => readSide(name, ['expert'], { players: 2, ...flags }).budget;
  expect(budgetOf('versus', { budget: 8 })).toBe(8);
  expect(budgetOf('versus', { budget: 8, versusBudget: 2 })).toBe(2);
  expect(budgetOf('bot', { versusBudget: 2 })).toBeUndefined();
});

const TABLE = { game: 'pandemic', players: 2 };

test('roles, edition and open hands reach the deal', async () => {
  const roles = parseRoles('Operations Expert, MEDIC');
  const deals = await readDeals({ ...TABLE, roles, edition: 1, epidemics: 6, openHands: true });
  expect(dealMatch(findGame('pandemic').rules, 2, deals).G).toMatchObject({
    rules: { edition: 1, openHands: true },
    players: [{ role: 'operations-expert' }, { role: 'medic' }],
  });
});

test.each([
  [{ roles: ['medic'] }, '1 roles for 2 players'],
  [{ roles: ['medic', 'Medic'] }, 'medic twice'],
  [{ roles: ['medic', 'archivist'] }, /no role "archivist". Its roles are .*scientist/],
  [{ edition: 3 }, /edition: .*found 3/],
  [{ edition: 1, brink: true }, 'needs the second edition'],
  [{ game: 'the-cure', openHands: true }, 'the-cure has no --open-hands'],
])('%j is refused', (flags, cause) =>
  expect(readDeals({ ...TABLE, ...flags })).rejects.toThrow(cause),
);

test.each(Object.entries(BENCHMARKS))('the benchmark %s is a table', async (_, flags) => {
  const { options, ...deals } = await readDeals(flags);
  expect({ ...deals, ...options }).toMatchObject(flags);
});
