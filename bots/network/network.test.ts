import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Random, sigmoid } from '../search';
import {
  AFTER_STATE,
  copyUnits,
  DECISION,
  forEachOf,
  layOut,
  layOutFeatures,
  loadNetwork,
  Network,
  numbered,
  ONE,
  packWeights,
  plainKernel,
  simdKernel,
} from '.';
import { Learner } from './learner';

const SHAPE = { features: numbered(1, 41), hidden: [64, 32] };

function randomLearner(shape, random) {
  const learner = new Learner(shape);
  learner.parameters.set(learner.parameters.map(() => 0.6 * (random.fraction() - 0.5)));
  return learner;
}

const sparseFeatures = (count, random) =>
  Float32Array.from({ length: count }, () => (random.below(2) ? 2 * random.fraction() - 1 : 0));

test('the committed WebAssembly is what its source compiles to', () => {
  const fresh = execFileSync(process.execPath, ['scripts/build-kernel.js', '--print'], {
    encoding: 'utf8',
  });
  expect(readFileSync('bots/network/kernels.generated.ts', 'utf8')).toBe(fresh);
});

test.each([
  SHAPE,
  { features: numbered(1, 3), hidden: [32, 64] },
  { features: numbered(1, 1023), hidden: [128, 32] },
])('SIMD and the plain path agree to the last bit with $features.length features', (shape) => {
  const random = new Random(1);
  const { parameters } = randomLearner(shape, random);
  const networks = [simdKernel, plainKernel].map(
    (kernel) => new Network(shape, parameters, kernel),
  );
  for (let trial = 0; trial < 30; trial++) {
    // Some are far out of range, and must be cut alike.
    const features = sparseFeatures(shape.features.length, random).map((x) =>
      trial % 10 === 9 ? 3000 * x : x,
    );
    const [simd, plain] = networks.map((network) => {
      network.features.set(features);
      return network.logit(trial % 2 ? DECISION : AFTER_STATE, 0.3);
    });
    expect(simd).toBe(plain);
    expect(simd).not.toBeCloseTo(0.3, 4);
  }
});

test.each([AFTER_STATE, DECISION])('head %i gives in play what it does in training', (head) => {
  const random = new Random(6);
  const learner = randomLearner(SHAPE, random);
  const network = new Network(SHAPE, learner.parameters);
  for (let trial = 0; trial < 30; trial++) {
    const features = sparseFeatures(SHAPE.features.length, random);
    for (const each of [learner, network]) each.features.set(features);
    expect(network.logit(head, 0.3)).toBeCloseTo(learner.logit(head, 0.3), 2);
  }
});

test.each([simdKernel, plainKernel])('earlier positions leave no trace in kernel %#', (kernel) => {
  const random = new Random(7);
  const { parameters } = randomLearner(SHAPE, random);
  const used = new Network(SHAPE, parameters, kernel);
  for (let trial = 0; trial < 60; trial++) {
    const features = sparseFeatures(SHAPE.features.length, random).map((x) => x * 2 ** (trial % 6));
    const fresh = new Network(SHAPE, parameters, kernel);
    // A model writes only the features that are not zero.
    for (const network of [used, fresh])
      features.forEach((x, at) => x && (network.features[at] = x));
    expect(used.logit(DECISION, 0.3)).toBe(fresh.logit(DECISION, 0.3));
  }
});

test.each([8, -9, NaN])('a weight of %d is refused', (weight) => {
  const { parameters } = randomLearner(SHAPE, new Random(8));
  parameters[5] = weight;
  expect(() => new Network(SHAPE, parameters)).toThrow(`one is ${weight}`);
});

test('a network needs no WebAssembly', () => {
  const { parameters } = randomLearner(SHAPE, new Random(1));
  const logit = () => new Network(SHAPE, parameters).logit(DECISION, 0.3);
  const withIt = logit();
  const { WebAssembly } = globalThis;
  delete globalThis.WebAssembly;
  try {
    expect(logit()).toBe(withIt);
  } finally {
    globalThis.WebAssembly = WebAssembly;
  }
});

test('an untrained network gives the hand-made score', () => {
  const learner = new Learner(SHAPE);
  learner.randomize(new Random(2));
  learner.features.fill(1);
  expect(learner.logit(AFTER_STATE, -1.25)).toBe(-1.25);
});

test.each([AFTER_STATE, DECISION])('the gradient of head %i is the slope of the loss', (head) => {
  const random = new Random(3);
  const learner = randomLearner(SHAPE, random);
  learner.features.set(sparseFeatures(SHAPE.features.length, random));
  learner.addGradient(head, sigmoid(learner.logit(head, 0.5)) - 1);
  const lossWith = (index, weight) => {
    learner.parameters[index] = weight;
    return -Math.log(sigmoid(learner.logit(head, 0.5)));
  };
  const misses = learner.parameters.slice().map((weight, index) => {
    const slope = (lossWith(index, weight + 0.001) - lossWith(index, weight - 0.001)) / 0.002;
    learner.parameters[index] = weight;
    return Math.abs(slope - learner.gradient[index]);
  });
  expect(Math.max(...misses)).toBeLessThan(0.001);
  expect(learner.gradient.filter((slope) => Math.abs(slope) > 0.01).length).toBeGreaterThan(100);
});

test('a widened network answers as the narrow one did', () => {
  const random = new Random(5);
  const narrow = randomLearner(SHAPE, random);
  const wide = new Learner({ ...SHAPE, hidden: [128, 32] });
  copyUnits(narrow.parameters, SHAPE, wide.parameters, wide.shape);
  const features = sparseFeatures(SHAPE.features.length, random);
  for (const network of [narrow, wide]) network.features.set(features);
  expect(wide.logit(DECISION, 0.3)).toBe(narrow.logit(DECISION, 0.3));
});

test("Adam's first step moves each weight by the rate, against its gradient", () => {
  const learner = new Learner(SHAPE);
  learner.gradient.set([5, -0.5, 0]);
  learner.step(0.01, 0);
  expect([...learner.parameters.subarray(0, 3)]).toEqual(
    [-0.01, 0.01, 0].map((x) => expect.closeTo(x, 4)),
  );
  expect(learner.gradient.every((slope) => slope === 0)).toBe(true);
});

describe('weights', () => {
  const { parameters } = randomLearner(SHAPE, new Random(4));
  const weights = JSON.parse(JSON.stringify(packWeights(SHAPE, parameters, [])));

  const values = sparseFeatures(SHAPE.features.length, new Random(5));

  /** Both outputs for a model with `names`. A feature that the weights lack has the value 0.7. */
  function outputs(network, names) {
    return [AFTER_STATE, DECISION].map((head) => {
      network.features.set(names.map((name) => values[SHAPE.features.indexOf(name)] ?? 0.7));
      return network.logit(head, 0.3);
    });
  }
  const loaded = (names) => outputs(loadNetwork(weights, names), names);
  const original = outputs(new Network(SHAPE, parameters), SHAPE.features);

  test('survive JSON', () => expect(loaded(SHAPE.features)).toEqual(original));

  test.each([1, 2, 3, 4, 9])(
    'give the same outputs with %i features added in the middle',
    (count) =>
      expect(loaded(SHAPE.features.toSpliced(20, 0, ...numbered(101, 100 + count)))).toEqual(
        original,
      ),
  );

  test('follow features that change places', () =>
    expect(loaded(SHAPE.features.toReversed())).toEqual(original));

  test('drop the features that a model no longer has', () => {
    const used = SHAPE.features.filter((_, index) => values[index] !== 0);
    expect(used.length).toBeLessThan(30);
    expect(loaded(used)).toEqual(original);
    expect(loaded(used.slice(1))).not.toEqual(original);
  });

  test('are refused if they are of another format or size', () => {
    const load = (changes) => () => loadNetwork({ ...weights, ...changes }, SHAPE.features);
    expect(load({ format: 1 })).toThrow('format 1');
    expect(load({ features: numbered(1, 80) })).toThrow('their shape needs');
    expect(() => layOut({ ...SHAPE, hidden: [48, 32] })).toThrow('multiple of 32');
  });
});

test('a layout names its features, and gives each key its offset', () => {
  const seat = layOutFeatures({ dice: ONE, role: ['a', 'b'] });
  expect(layOutFeatures({ track: ONE, seat: forEachOf(['0', '1'], seat.names), bag: ONE })).toEqual(
    {
      track: 0,
      seat: 1,
      bag: 7,
      size: 8,
      names:
        'track seat.0.dice seat.0.role.a seat.0.role.b seat.1.dice seat.1.role.a seat.1.role.b bag'.split(
          ' ',
        ),
    },
  );
});

test('two features with one name are refused', () =>
  expect(() => layOut({ ...SHAPE, features: ['bag', 'track', 'bag'] })).toThrow('named "bag"'));
