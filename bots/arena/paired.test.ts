import { Random } from '../search/random';
import { addPair, compare, isDecided, noPairs, sequentialInterval } from './paired';

const pairsOf = (both, onlyBot, onlyVersus, neither) => ({ both, onlyBot, onlyVersus, neither });

/** Runs of up to `deals` deals, of which the two sides alone win the given shares. */
function simulate({ onlyBot, onlyVersus, deals, runs = 400, stops }) {
  const random = new Random(7);
  return Array.from({ length: runs }, () => {
    const pairs = noPairs();
    for (let deal = 0; deal < deals; deal++) {
      const draw = random.fraction();
      addPair(pairs, draw >= onlyVersus, draw < 1 - onlyBot);
      if (stops?.(pairs)) break;
    }
    return pairs;
  });
}
const shareOf = (list, test) => list.filter(test).length / list.length;
const misses =
  (truth) =>
  ({ interval: [low, high] }) =>
    truth < low || truth > high;

describe('a fixed number of deals', () => {
  const compareFixed = (pairs) => compare(pairs, { test: 'fixed' });

  test.each([
    [pairsOf(1, 1, 7, 12), 18 / 256, 'undecided'],
    [pairsOf(9, 6, 0, 5), 2 / 64, 'stronger'],
    [pairsOf(9, 0, 6, 5), 2 / 64, 'weaker'],
    [pairsOf(3, 0, 0, 3), 1, 'undecided'],
    [pairsOf(0, 5000, 5000, 0), 1, 'undecided'],
  ])('%j has the exact p %d', (pairs, p, verdict) => {
    expect(compareFixed(pairs)).toMatchObject({ p: expect.closeTo(p, 8), verdict });
  });

  // With no discordant deal, and with only such deals, Tango's limits have closed forms.
  test.each([
    [pairsOf(10, 0, 0, 10), [-0.1611, 0.1611]],
    [pairsOf(0, 20, 0, 0), [0.6777, 1]],
    [pairsOf(1, 1, 7, 12), [-0.5172, -0.026]],
  ])('%j has the interval %j', (pairs, limits) => {
    expect(compareFixed(pairs).interval).toEqual(limits.map((limit) => expect.closeTo(limit, 3)));
  });

  test('the interval misses the true difference about one time in twenty', () => {
    const runs = simulate({ onlyBot: 0.15, onlyVersus: 0.05, deals: 100 }).map(compareFixed);
    expect(Math.abs(shareOf(runs, misses(0.1)) - 0.05)).toBeLessThan(0.025);
  });
});

describe('the sequential test', () => {
  const rule = { test: 'sequential', margin: 0.2 };
  const runsOf = (onlyBot, onlyVersus) =>
    simulate({
      ...{ onlyBot, onlyVersus, deals: 250, runs: 200 },
      stops: (pairs) => isDecided(pairs, rule),
    }).map((pairs) => compare(pairs, rule));

  test.each([
    ['equal sides', 0.1, 0.1, 'close'],
    ['a side that leads by the margin', 0.25, 0.05, 'stronger'],
    ['a side far behind', 0.05, 0.45, 'weaker'],
  ])('errs at most one time in twenty on %s', (_, onlyBot, onlyVersus, truth) => {
    const runs = runsOf(onlyBot, onlyVersus);
    expect(shareOf(runs, ({ verdict }) => ![truth, 'undecided'].includes(verdict))).toBeLessThan(
      0.05,
    );
    expect(shareOf(runs, misses(onlyBot - onlyVersus))).toBeLessThan(0.05);
    const ofBot = runs.map(({ both, onlyBot, onlyVersus }) => ({
      interval: sequentialInterval(both + onlyBot, both + onlyBot + onlyVersus),
    }));
    expect(shareOf(ofBot, misses(1 - onlyVersus))).toBeLessThan(0.05);
    expect(shareOf(runs, ({ verdict }) => verdict === truth)).toBeGreaterThan(0.9);
  });
});
