import { outcomeOf, player, rolling, samples } from '../../../src/games/the-cure/testing/scenario';
import { explain, findingsOf, promised } from '../../partner/testing/watch';
import { REASONS } from './reasons';

const [color, region, other] = ['red', 1, 1];
const TREAT = [0, { name: 'treat', die: 0, color, from: 'region' }];
const TREATED = { type: 'treatedIn', region, count: 1 };
const GIVE = [0, { name: 'giveSamples', color, to: 1 }];

/** A Scientist with a red sample has rolled two treats, beside three red dice. */
function check(steps) {
  const players = [player('scientist', 1, samples(1, color)), player('medic')];
  const parts = rolling(['treat', 'treat'], [], { players, regions: { 1: { red: 3 } } });
  return findingsOf(outcomeOf(parts).match, steps);
}

/** Fields for every type, each false of that position after one treat. */
const FALSE_FIELDS = { color, region, other, pawn: 0, count: 9, without: 1, percent: 99, space: 9 };

test.each(Object.keys(REASONS))('a false reason of type %s is found out', async (type) => {
  const reason = { type, ...FALSE_FIELDS, use: 'treat' };
  // Only `firstLook` says that the rival plan is the better one.
  const runnerUp = type === 'firstLook' ? 0 : 0.6;
  const { statements } = await check([TREAT, explain(TREATED, reason, runnerUp)]);
  expect([statements.deeds.untrue, statements.reasons.untrue]).toEqual([0, 1]);
});

test('a true figure passes, and a count of dice that is too high does not', async () => {
  const reason = { type: 'mapLeft', count: 2, without: 3 };
  expect((await check([TREAT, explain(TREATED, reason)])).kinds).toEqual([]);
  const { statements } = await check([TREAT, explain({ ...TREATED, count: 2 }, reason)]);
  expect(statements.deeds.untrue).toBe(1);
});

test.each([
  [{ type: 'keep', color }, GIVE],
  [{ type: 'luck', level: 'noRerolls' }, [0, { name: 'reroll', dice: [0] }]],
  [{ type: 'luck', level: 'bold' }, [0, { name: 'endTurn' }]],
])('a promise of %j is broken by %j', async (wish, step) => {
  expect((await check([...promised(wish), step])).faults.brokenPromise).toBe(1);
});

test('samples are not given without a word', async () => {
  expect((await check([GIVE])).kinds).toEqual(['unexplained']);
  expect((await check([GIVE, explain({ type: 'gave', color, other })])).kinds).toEqual([]);
});
