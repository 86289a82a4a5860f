import fc from 'fast-check';
import { beginAttempt, clearAttempts, storedAttempts } from '../daily/attempts';
import { findGameUi } from '../games';
import { rememberName } from '../stored-name';
import { asRole, atDifficulty, byAddOns, rolesIn, totalOf } from './breakdown';
import { countIfFinished, countStanding } from './counting';
import { clearTallies, storedStats } from './tallies';
import { storeInBrowser } from '../testing/storage';
import sample from './testing/stored-v1.json';

const view = (result) => ({
  step: 'over',
  turn: 12,
  cures: { red: 'cured', blue: 'eradicated' },
  players: [{ role: 'scientist' }, { role: 'medic' }],
  result,
});
const played = (changes) => ({
  id: 'a',
  game: findGameUi('pandemic'),
  setupData: { epidemics: 5 },
  view: view({ won: true }),
  seats: [1],
  ...changes,
});
const standing = (matchID, outcome) => ({
  matchID,
  role: 'medic',
  table: { game: 'pandemic', options: { epidemics: 5 }, outcome },
});
const toStats = (json) => storedStats.read(JSON.stringify(json));
const toAttempts = (json) => storedAttempts.read(JSON.stringify(json));
const medic = { game: 'pandemic', difficulty: '5', roles: ['medic'] };

beforeEach(() => storeInBrowser());

test('a game counts once, whether it was seen to end or heard of later', () => {
  countIfFinished(played());
  countIfFinished(played());
  countStanding(standing('a', { won: true }));
  countStanding(standing('b', { won: false }));
  expect(storedStats.read().tallies).toEqual([{ ...medic, games: 2, wins: 1 }]);
});

test('nothing counts before its end, or for somebody who played no seat', () => {
  countIfFinished(played({ view: { step: 'setup' } }));
  countIfFinished(played({ view: view(null) }));
  countIfFinished(played({ seats: [] }));
  countStanding(standing('b', null));
  countStanding({ ...standing('c', { won: true }), role: undefined });
  expect(storedStats.read()).toEqual({ tallies: [], counted: [] });
});

test('a game of several seats counts once, under each role and the default difficulty', () => {
  countIfFinished(played({ seats: [0, 1], setupData: undefined }));
  const { tallies } = storedStats.read();
  const views = [tallies, asRole(tallies, 'medic'), asRole(tallies, 'scientist')];
  for (const rows of views) expect(totalOf(atDifficulty(rows, 4))).toEqual({ games: 1, wins: 1 });
});

test('a game that was cleared does not come back', () => {
  countIfFinished(played());
  clearTallies();
  countStanding(standing('a', { won: true }));
  expect(storedStats.read().tallies).toEqual([]);
});

test('only the first attempt at a daily challenge counts, even if practice ends sooner', () => {
  const challenge = { date: '2026-03-02', game: 'pandemic' };
  for (const id of ['first', 'practice']) beginAttempt({ ...challenge, id });
  countIfFinished(played({ id: 'practice', daily: challenge.date }));
  countIfFinished(played({ id: 'first', daily: challenge.date, view: view({ won: false }) }));
  expect(storedStats.read().tallies).toEqual([{ ...medic, games: 1, wins: 0 }]);
  expect(storedAttempts.read()).toEqual([
    { ...challenge, id: 'first', score: { won: false, turns: 12, cures: 2 } },
  ]);
});

test('with storage full, a game counts once, and is stored when there is room', () => {
  jest.spyOn(localStorage, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  countIfFinished(played());
  countIfFinished(played());
  expect(storedStats.read().tallies).toMatchObject([{ games: 1 }]);
  expect(localStorage.getItem('cordon.v1.stats')).toBeNull();
  rememberName('Ana');
  expect(JSON.parse(localStorage.getItem('cordon.v1.stats'))).toEqual(storedStats.read());
});

describe('what version 1 stored', () => {
  beforeEach(() => storeInBrowser(sample));

  test('still reads', () => {
    const { tallies } = storedStats.read();
    expect(totalOf(tallies)).toEqual({ games: 10, wins: 5 });
    expect(totalOf(asRole(tallies, 'medic'))).toEqual({ games: 6, wins: 4 });
    expect(rolesIn(tallies)).toEqual(['medic', 'generalist', 'scientist', 'quarantine-specialist']);
    expect(storedAttempts.read()).toEqual(sample['cordon.v1.daily.attempts']);
  });

  test('counts as the base game, apart from each mix of add-ons', () => {
    const before = storedStats.read().tallies;
    const mixes = [
      { mutation: true, brink: true },
      { strain: true },
      { brink: true, mutation: true },
    ];
    mixes.forEach((setupData, id) => countIfFinished(played({ id: `mix ${id}`, setupData })));
    const [base, ...others] = byAddOns(storedStats.read().tallies);
    expect(base).toEqual({ addOns: [], tallies: before });
    expect(others).toMatchObject([
      { addOns: ['brink', 'mutation'], tallies: [{ games: 2 }] },
      { addOns: ['strain'], tallies: [{ games: 1 }] },
    ]);
  });

  test('keeps today’s attempt through a clearing', () => {
    clearAttempts('2026-03-02');
    expect(storedAttempts.read()).toMatchObject([{ date: '2026-03-02' }]);
  });

  test.each([
    null,
    { ...medic, games: 1, wins: 2 },
    { ...medic, games: 0, wins: 0 },
    { ...medic, games: '3', wins: 1 },
    { ...medic, roles: [7], games: 1, wins: 1 },
  ])('loses only the damaged row %j', (row) => {
    const stats = sample['cordon.v1.stats'];
    expect(toStats({ ...stats, tallies: [row, ...stats.tallies] })).toEqual(stats);
  });
});

test('any other JSON reads as no statistics', () => {
  const property = fc.property(fc.jsonValue(), (junk) => {
    expect([toStats(junk).tallies, toStats({ tallies: [junk] }).tallies]).toEqual([[], []]);
    expect([toAttempts(junk), toAttempts([junk])]).toEqual([[], []]);
  });
  fc.assert(property, { seed: 1 });
});
