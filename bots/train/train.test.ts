import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { numbered, packWeights } from '../network';
import { learnedEvaluator, handMadeEvaluator, Shortlist, sigmoid } from '../search';
import { chanceOfWinning, pig, ROLLING } from '../search/testing/pig';
import { learningCurve } from './curve';
import { HYPERPARAMETERS } from './hyperparameters';
import { runTraining } from './run';
import { selfPlay } from './self-play';

const root = mkdtempSync(join(tmpdir(), 'cordon-train-'));
afterAll(() => rmSync(root, { recursive: true }));

const SMALL = {
  ...HYPERPARAMETERS,
  hidden: [32, 32],
  gamesInRound: 30,
  luckDraws: 4,
  reuse: 4,
  batchSize: 32,
  exploration: 0.2,
  rate: 0.006,
  averagingRounds: 1,
};

async function train(name, games, changes = {}) {
  const weightsFile = join(root, `${name}.json`);
  const rounds = await runTraining({
    game: 'pig',
    features: pig.featureNames,
    hyperparameters: SMALL,
    games,
    checkpointFolder: join(root, name),
    weightsFile,
    command: (total) => `train ${total}`,
    play: async (task) => selfPlay(pig, task),
    onRound() {},
    ...changes,
  });
  return { rounds, weights: JSON.parse(readFileSync(weightsFile, 'utf8')) };
}

const strengthOf = (evaluate) =>
  chanceOfWinning((decision) => {
    const best = new Shortlist(pig, 1);
    pig.plan(decision, evaluate, best);
    return best.states[0][ROLLING] === 1;
  });

test('self-play takes a poor score close to perfect play, and learns the true chance', async () => {
  const { weights, rounds } = await train('long', 1500);
  const evaluate = learnedEvaluator(pig, weights);
  const perfect = chanceOfWinning();
  expect(strengthOf(handMadeEvaluator(pig))).toBeLessThan(perfect - 0.2);
  expect(strengthOf(evaluate)).toBeGreaterThan(perfect - 0.04);
  expect(Math.abs(sigmoid(evaluate(Int32Array.of(0, 0, 0, 1, 0))) - perfect)).toBeLessThan(0.06);
  expect(learningCurve(rounds).at(-1)).toMatch(/^ +1500 +\d+\.\d% +0\.\d{3} #+$/);
});

test('a run that is stopped and resumed ends with the weights of one that was not', async () => {
  await train('resumed', 60);
  const resumed = await train('resumed', 120);
  expect(resumed).toEqual(await train('straight', 120));
  expect(resumed.weights.commands).toEqual(['train 120']);
});

test('the order in which threads finish changes nothing', async () => {
  let delay = 60;
  const play = async (task) => {
    await new Promise((resolve) => setTimeout(resolve, (delay -= 10)));
    return selfPlay(pig, task);
  };
  expect(await train('backwards', 60, { play })).toEqual(await train('forwards', 60));
});

test('a change of command is noted in the weights', async () => {
  await train('changed', 30);
  const { weights } = await train('changed', 60, { command: (total) => `slower ${total}` });
  expect(weights.commands).toEqual(['train 30', 'slower 60']);
});

describe('after features are added in the middle', () => {
  const AT = 40;
  const added = numbered(1, 5);
  /** Its new features repeat the first few, so that there is something to learn about them. */
  const grown = {
    ...pig,
    featureNames: pig.featureNames.toSpliced(AT, 0, ...added),
    features(state, out) {
      const score = pig.features(state, out);
      out.copyWithin(AT + added.length, AT).copyWithin(AT, 0, added.length);
      return score;
    },
  };
  const start = Int32Array.of(6, 4, 1, 1, 0);

  /** Trains on the grown model, and returns the weights that its first games were played with. */
  async function trainGrown(name, games, changes) {
    const played = [];
    const play = async (task) => {
      played.push(task.parameters.slice());
      return selfPlay(grown, task);
    };
    const { weights } = await train(name, games, {
      features: grown.featureNames,
      play,
      ...changes,
    });
    return { weights, first: packWeights(weights, played[0], []) };
  }

  test.each([
    ['its checkpoint', (old) => trainGrown(old.name, 90), ['train 90']],
    [
      'the weights alone',
      (old) => trainGrown('anew', 30, { initialWeights: old.weights }),
      ['train 60', 'train 30'],
    ],
  ])('training goes on from %s', async (name, goOn, commands) => {
    const old = await train(name, 60);
    const { first, weights } = await goOn({ ...old, name });
    expect(learnedEvaluator(grown, first)(start)).toBe(learnedEvaluator(pig, old.weights)(start));
    expect(weights).toMatchObject({ features: grown.featureNames, commands });
    expect(learnedEvaluator(grown, weights)(start)).not.toBe(learnedEvaluator(pig, weights)(start));
  });
});

test('wider weights are no start', async () => {
  const hyperparameters = { ...SMALL, hidden: [64, 32] };
  const { weights } = await train('wide', 30, { hyperparameters });
  await expect(train('narrow', 30, { initialWeights: weights })).rejects.toThrow('of 64 or more');
});

test('a checkpoint that does not fit, or is damaged, is refused and left alone', async () => {
  await train('kept', 30);
  await expect(train('kept', 60, { game: 'other' })).rejects.toThrow('another game or network');
  const wider = { hyperparameters: { ...HYPERPARAMETERS, hidden: [64, 32] } };
  await expect(train('kept', 60, wider)).rejects.toThrow('another game or network');
  await expect(train('kept', 30)).rejects.toThrow('has 30 games already');
  writeFileSync(join(root, 'kept', 'progress.bin'), 'damaged');
  await expect(train('kept', 60)).rejects.toThrow('cannot be read');
});

test('a feature that is not a number stops training', async () => {
  const broken = { ...pig, features: (_, out) => ((out[0] = NaN), 0) };
  const play = async (task) => selfPlay(broken, task);
  await expect(train('broken', 30, { play })).rejects.toThrow('not finite');
});
