import { layOut, packWeights } from '../network';
import { Random, Search, Shortlist } from '.';
import { BANKED, chanceOfWinning, CHARM, pig, ROLLING } from './testing/pig';

const shape = { features: pig.featureNames, hidden: [32, 32] };
/** With these the network adds nothing, so any good play is the search's own. */
const untrained = packWeights(shape, new Float32Array(layOut(shape).count), []);
const position = (banked, stake, turn, rolling = 0) =>
  Int32Array.of(banked, stake, turn, rolling, 0);

function counting() {
  const counts = { plans: 0 };
  const plan = (...args) => (counts.plans++, pig.plan(...args));
  return { counts, model: { ...pig, plan } };
}

test('more search wins more, from a poor score', () => {
  const search = new Search(pig, untrained, { luckDraws: 2, pruneMargin: Infinity });
  const [shallow, deep] = [0, 24].map((budget) =>
    chanceOfWinning(
      (decision) => search.run(decision, { seed: 1, budget })[0].after[ROLLING] === 1,
    ),
  );
  expect(deep).toBeGreaterThan(shallow + 0.05);
});

test('a large search finds the true chance near the end of a game', () => {
  const search = new Search(pig, untrained, { pruneMargin: Infinity });
  // Two points short on the last turn: any roll but a one wins.
  const [best] = search.run(position(20, 8, 3), { seed: 1, budget: 600 });
  expect(best.after[ROLLING]).toBe(1);
  expect(best.chance).toBeCloseTo(5 / 6, 1);
});

test('the answer depends on the seed, and not on earlier searches or on what is hidden', () => {
  const sampled = {
    ...pig,
    features: (state, out) =>
      pig.features(state, out) + (state[ROLLING] || state[2] ? 0 : state[CHARM] / 100),
  };
  const search = new Search(sampled, untrained, { pruneMargin: Infinity });
  const values = (seed, charm = 0) =>
    search.run(Int32Array.of(5, 6, 0, 0, charm), { seed, budget: 50 }).map(({ value }) => value);
  const first = values(1);
  expect(values(2)).not.toEqual(first);
  expect(values(1)).toEqual(first);
  expect(values(1, 99)).toEqual(first);
});

test('a slow device stops at the time limit, and a fast one answers as if there were none', () => {
  const request = { seed: 1, budget: 200 };
  function run(msToPlan, timeLimit) {
    const { counts, model } = counting();
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => counts.plans * msToPlan);
    const search = new Search(model, untrained, { pruneMargin: Infinity });
    const plans = search.run(position(5, 6, 0), { ...request, timeLimit });
    clock.mockRestore();
    return { plans, planned: counts.plans };
  }
  expect(run(1, 500)).toEqual(run(1, undefined));
  expect(run(1, 500).planned).toBeGreaterThan(150);
  expect(run(25, 500).planned).toBeGreaterThan(15);
  expect(run(25, 500).planned).toBeLessThan(25);
});

test('the samples of a seed share out the faces of a die evenly, and each is fair by itself', () => {
  const random = new Random();
  const faceOf = (seed, sample) => (random.reseed(seed, sample), random.bits(), random.below(6));
  const countOf = (faces, face) => faces.filter((rolled) => rolled === face).length;
  for (let face = 0; face < 6; face++) {
    const ofOneSeed = Array.from({ length: 60 }, (_, sample) => faceOf(face, sample));
    expect(Math.abs(countOf(ofOneSeed, face) - 10)).toBeLessThanOrEqual(1);
    const ofOneSample = Array.from({ length: 6000 }, (_, seed) => faceOf(seed, 7));
    expect(Math.abs(countOf(ofOneSample, face) - 1000)).toBeLessThan(100);
  }
});

test.each([0, 1, 7, 100])('a budget of %i is never exceeded', (budget) => {
  const { counts, model } = counting();
  new Search(model, untrained, { pruneMargin: Infinity }).run(position(0, 5, 0), {
    seed: 1,
    budget,
  });
  expect(counts.plans).toBeLessThanOrEqual(1 + budget);
  expect(counts.plans).toBeGreaterThan(budget / 2);
});

test('a greater budget finds a plan that the network ranks below many alike', () => {
  function plan(decision, evaluate, plans) {
    if (!plans.isRealChoice) return pig.plan(decision, evaluate, plans);
    for (let alike = 0; alike < 30; alike++) plans.offer(position(0, 0, 3), 1);
    plans.offer(position(25, 0, 1), 0);
  }
  const search = new Search({ ...pig, plan }, untrained);
  const banked = (budget) => search.run(position(0, 0, 0), { seed: 1, budget })[0].after[BANKED];
  expect([banked(16), banked(128)]).toEqual([0, 25]);
});

test('a clear choice spends no budget', () => {
  const { counts, model } = counting();
  new Search(model, untrained).run(position(20, 8, 3), { seed: 1, budget: 100 });
  expect(counts.plans).toBe(1);
});

test('equal plans meet the same luck', () => {
  const twins = [position(5, 5, 1, 1), position(5, 5, 1, 1)];
  const [first, second] = new Search(pig, untrained).rank(twins, { seed: 3, budget: 40 });
  expect(first.value).toBe(second.value);
});

test('extra plans are ranked with the rest, and a win comes first', () => {
  const extra = [position(0, 0, 4), position(30, 0, 1)];
  const ranked = new Search(pig, untrained).run(position(5, 5, 1), { seed: 1, budget: 40, extra });
  expect(ranked.map((plan) => plan.extra)).toEqual([1, null, null, 0]);
  expect([ranked[0].chance, ranked[3].chance]).toEqual([1, 0]);
});

test('a second search allocates no states but those that it returns', () => {
  const createState = jest.fn(pig.createState);
  const search = new Search({ ...pig, createState }, untrained, { pruneMargin: Infinity });
  search.run(position(0, 5, 0), { seed: 1, budget: 100 });
  createState.mockClear();
  const ranked = search.run(position(3, 9, 1), { seed: 2, budget: 100 });
  expect(createState).toHaveBeenCalledTimes(ranked.length);
});

test('a shortlist keeps copies of the best, in order', () => {
  const list = new Shortlist(pig, 3);
  const state = pig.createState();
  [2, 9, 4, 9, 1, 7].forEach((logit, index) => list.offer(state.fill(index), logit));
  expect(list.states.map(([index]) => index)).toEqual([1, 3, 5]);
  expect([...list.logits]).toEqual([9, 9, 7]);
});

test('the first draw after neighboring seeds is uniform', () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) counts[new Random(seed).below(6)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
