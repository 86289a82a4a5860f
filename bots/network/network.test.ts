import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Random, sigmoid } from '../search';
import {
  AFTER_STATE,
  createNetwork,
  DECISION,
  layOut,
  loadNetwork,
  packWeights,
  plainKernel,
  simdKernel,
} from '.';
import { Learner } from './learner';

const SHAPE = { features: 41, hidden: [64, 32] };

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
  expect(readFileSync('bots/network/kernel.generated.ts', 'utf8')).toBe(fresh);
});

test.each([SHAPE, { features: 3, hidden: [32, 64] }, { features: 1023, hidden: [128, 32] }])(
  'SIMD and the plain path agree to the last bit with $features features',
  (shape) => {
    const random = new Random(1);
    const { parameters } = randomLearner(shape, random);
    const networks = [simdKernel, plainKernel].map((kernel) =>
      createNetwork(shape, parameters, kernel),
    );
    for (let trial = 0; trial < 30; trial++) {
      const features = sparseFeatures(shape.features, random);
      const [simd, plain] = networks.map((network) => {
        network.features.set(features);
        return network.logit(trial % 2 ? DECISION : AFTER_STATE, 0.3);
      });
      expect(simd).toBe(plain);
      expect(simd).not.toBeCloseTo(0.3, 4);
    }
  },
);

test('a network needs no WebAssembly', () => {
  const { parameters } = randomLearner(SHAPE, new Random(1));
  const logit = () => createNetwork(SHAPE, parameters).logit(DECISION, 0.3);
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
  learner.features.set(sparseFeatures(SHAPE.features, random));
  learner.study(head, 0.5, 1);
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

  test('survive JSON', () => expect(loadNetwork(weights).parameters).toEqual(parameters));

  test('are refused if they are of another format or size', () => {
    expect(() => loadNetwork({ ...weights, format: 2 })).toThrow('format 2');
    expect(() => loadNetwork({ ...weights, features: 80 })).toThrow('their shape needs');
    expect(() => layOut({ features: 9, hidden: [48, 32] })).toThrow('multiple of 32');
  });
});
