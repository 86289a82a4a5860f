import { findGame } from '../src/games';
import { Match } from '../src/games/core';
import { CITIES } from '../src/games/pandemic/rules';
import { player, recordOf } from '../src/games/pandemic/testing/scenario';
import { playAtRandom } from '../src/games/testing/properties';
import { parseRecord, replay, toRecordedMove } from '../src/records';
import { analyzeMatch } from './analyze';
import { Random } from './search';
import { seededChance } from './search/seeded-chance';

const THINKING = { seed: 3, budget: 2 };

async function plansFor(file) {
  const record = parseRecord(file);
  const { plans } = await analyzeMatch(record.game, replay(record).match, THINKING);
  return plans.map((plan) => ({ ...plan, moves: plan.moves.map(toRecordedMove) }));
}

/** The middle state of each step, in a game of random moves. */
function statesOf(game, seats, options) {
  const setupData = { ...options, randomRoles: true };
  const match = new Match(game.rules, { seats, setupData, seed: 7 });
  const byStep = {};
  playAtRandom(game, match, 7, () => (byStep[match.G.step] ??= []).push(match.G));
  return Object.values(byStep).map((states) => states[states.length >> 1]);
}

test.each([
  ['pandemic', 3, { openHands: false, consent: 'ask' }],
  ['pandemic', 4, { brink: true, strain: true, mutation: true }],
  ['the-cure', 3, {}],
])('in %s for %d with %j, plans are legal and blind to secrets', async (name, seats, options) => {
  const game = findGame(name);
  for (const [seed, start] of statesOf(game, seats, options).entries()) {
    const analyze = (state) =>
      analyzeMatch(game, new Match(game.rules, { start: state, seed }), THINKING);
    const { view, plans } = await analyze(start);
    const reshuffled = game.imagine(view, seededChance(new Random(seed)));
    // Every step is searched by one call with the view, so a second search of one stands for all.
    if (start.step === 'actions') expect((await analyze(reshuffled)).plans).toEqual(plans);

    expect(plans).not.toEqual([]);
    const chances = plans.map(({ chance }) => chance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    for (const { moves } of plans) {
      const match = new Match(game.rules, { start, seed });
      expect(moves.flatMap(({ seat, move }) => match.play(seat, move) ?? [])).toEqual([]);
    }
  }
});

const BLUES = ['paris', 'essen', 'milan', 'london'];
const cures = { red: 'cured', black: 'cured', yellow: 'cured' };

test('the one way to win takes a teammate’s card, with consent', async () => {
  const players = [player('scientist', BLUES.slice(1)), player('researcher', ['paris'])];
  const parts = { players, cures, actionsLeft: 2, playerDeck: [], rules: { consent: 'ask' } };
  const [best, next] = await plansFor(recordOf(parts));
  expect(best.moves.map(([seat, name]) => `${seat} ${name}`)).toEqual([
    '0 take',
    '1 accept',
    '0 cure',
  ]);
  expect([best.chance, next?.chance ?? 0]).toEqual([1, 0]);
  expect(best.reasons[0].remark.reason).toMatchObject({ type: 'holds', color: 'blue', count: 4 });

  const answers = await plansFor(recordOf({ ...parts, moves: best.moves.slice(0, 1) }));
  expect(answers.map(({ moves, chance }) => [moves, chance])).toEqual([
    [[[1, 'accept']], 1],
    [[[1, 'decline']], 0],
  ]);
  expect(await plansFor(recordOf({ ...parts, moves: best.moves }))).toEqual([]);
});

test('the flight to a hand-over and the hand-over have one reason', async () => {
  const players = [
    player('researcher', ['paris', 'sydney'], { city: 'sydney' }),
    player('scientist', BLUES.slice(1)),
  ];
  const [best] = await plansFor(
    recordOf({ players, cures, actionsLeft: 2, playerDeck: ['lima', 'miami'] }),
  );
  expect(best.moves.map(([, name]) => name)).toEqual(['charterFlight', 'give', 'endActions']);
  expect(best.reasons.map(({ remark }) => remark.reason)).toEqual([
    { type: 'holds', other: 1, color: 'blue', count: 4 },
  ]);
});

test('neither a file’s order of cards nor the chance that it lists changes a plan', async () => {
  const file = (cities, chance) =>
    recordOf({
      playerDeck: cities,
      infectionDeck: cities,
      chance,
      cubes: { miami: { yellow: 3 } },
    });
  const other = file(CITIES.toReversed(), { seed: 5, intensify: [['lima']] });
  expect(await plansFor(other)).toEqual(await plansFor(file(CITIES)));
});
