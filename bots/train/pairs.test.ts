import { AFTER_STATE, DECISION, sigmoid } from '../network';
import { Learner } from '../network/learner';
import { logitOf, Random } from '../search';
import { replaceDeadUnits } from './dead-units';
import { joinExamples, rowOf, Rows, rowWithoutFeatures } from './examples';
import { pairsOf } from './pairs';

const SHAPE = { features: ['a', 'b', 'c'], hidden: [32, 32] };
const FEATURES = Float32Array.of(1, 0, 0.5);

// An untrained network gives the hand-made score, so each row is rated at `value`.
const plan = (value, luck) => rowOf(AFTER_STATE, logitOf(value), FEATURES, luck);
const decision = rowOf(DECISION, 0, FEATURES);
const ended = (value) => rowWithoutFeatures(FEATURES.length, value);

const GAME = [
  ...[plan(0.5, 0.1), decision, plan(0.7)],
  ...[plan(0.4, -0.05), decision, plan(0.3)],
  ...[plan(0.7, 0.2), decision, ended(1)],
  ...[plan(0.6, -0.4), ended(0), ended(0)],
];

const near = (value) => (value === null ? null : expect.closeTo(value, 2));
const targetsOf = (rows, network = new Learner(SHAPE)) =>
  pairsOf(new Rows(joinExamples(rows), FEATURES.length), network, 0.5)
    .map(({ value, difference }) => [value, difference])
    .reverse();

test('targets are returns less luck, and differences end with the next plan', () => {
  const expected = [
    [0.7 + 0.5 * (0.8 - 0.7) - 0.1, 0.35 - 0.6],
    [0.7 + 0.5 * (0.8 - 0.7), 0.3 - 0.7],
    [1 - 0.2, 0.4 - 0.8],
    [1, null],
  ].map((pair) => pair.map(near));
  expect(targetsOf(GAME)).toEqual(expected);
  expect(targetsOf([...GAME, ...GAME])).toEqual([...expected, ...expected]);
});

test('a replayed game takes its targets from the network of the day', () => {
  const hopeful = { features: new Float32Array(3), logit: (_, score) => score + 1 };
  const [[, difference]] = targetsOf(GAME, hopeful).slice(1);
  expect(difference).toBeCloseTo(sigmoid(logitOf(0.3) + 1) - sigmoid(logitOf(0.7) + 1), 2);
});

test('dead units are replaced by ones that are on at times, and no result changes', () => {
  const random = new Random(1);
  const learner = new Learner(SHAPE);
  const inputs = Array.from({ length: 50 }, () => FEATURES.map(() => random.fraction()));
  const logits = () =>
    inputs.map((features) => {
      learner.features.set(features);
      const logit = learner.logit(DECISION, 0.3);
      learner.addGradient(DECISION, 0);
      return logit;
    });
  const living = () => (learner.step(0, 0), learner.means[1].filter((mean) => mean > 0).length);
  const before = logits();
  expect(living()).toBe(0);
  const averaged = learner.parameters.slice();
  replaceDeadUnits(learner, averaged, random);
  expect(averaged).toEqual(learner.parameters);
  expect(logits()).toEqual(before);
  expect(living()).toBe(32);
});
