import { player, scenario } from '../../../src/games/pandemic/testing/scenario';
import { explain, findingsOf } from '../../partner/testing/watch';
import { REASONS } from './reasons';

const [city, color, other, count] = ['atlanta', 'blue', 1, 2];
const RETIRED = { card: city, city, color, other };

/** Each is false after a Scientist with one blue card has treated one of Atlanta's two cubes. */
const LIES = {
  drawable: { city, count: 1 },
  returning: { city, count: 1 },
  cubes: { city, count },
  fewCubes: { color, count },
  lastCubes: { color, count: 1 },
  cures: { count: 1 },
  gone: { color },
  holds: { color, count },
  wouldHold: { card: 'paris', color, count },
  canCure: { color },
  remote: { city, count },
  handLimit: {},
  asked: { other },
  promise: { other },
  plan: {},
  best: {},
};

async function untrueOf(reason) {
  const players = [player('scientist', ['chicago']), player('medic')];
  const treated = explain({ type: 'treated', cards: [city] }, reason, 0.6);
  const steps = [[0, { name: 'treat', color }], treated];
  const start = scenario({ players, cubes: { atlanta: { blue: 2 } } });
  return (await findingsOf(start, steps)).statements.reasons.untrue;
}

test.each(Object.keys(REASONS))('a false reason of type %s is found out', async (type) => {
  expect(await untrueOf({ type, ...(LIES[type] ?? RETIRED) })).toBe(1);
});

test('a fact of a moment ago is true only if it is told as such', async () => {
  expect(await untrueOf({ type: 'cubes', city, count, was: true })).toBe(0);
});

test.each([
  ['lima', 0],
  ['sydney', 1],
])('the cards for purple’s cure, with purple in %s, are untrue %i times', async (purple, count) => {
  const hand = ['lima', 'paris', 'cairo', 'tokyo', 'essen'];
  const start = scenario({
    rules: { mutation: true },
    players: [player('researcher', hand), player('medic')],
    cubes: { atlanta: { blue: 2 }, [purple]: { purple: 1 } },
  });
  const reason = { type: 'canCure', color: 'purple' };
  const steps = [
    [0, { name: 'treat', color }],
    explain({ type: 'treated', cards: [city] }, reason, 0.6),
  ];
  expect((await findingsOf(start, steps)).statements.reasons.untrue).toBe(count);
});
