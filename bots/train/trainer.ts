import { parametersFor, remapParameters, type Shape, type Weights } from '../network';
import { Learner } from '../network/learner';
import { mixSeeds, Random } from '../search';
import { joinExamples, rowLength, trainOnExample, type Examples } from './examples';
import type { Hyperparameters } from './hyperparameters';
import type { SelfPlayTask, SelfPlayResult } from './self-play';

/** Small enough to keep every core busy to the end of a round. */
const GAMES_IN_TASK = 10;
/** Early rounds leave the replay before it is full, since weaker weights played them. */
const SHARE_OF_ROUNDS_KEPT = 0.4;
/** The weights that play are an average of those learned, taken this many times a round. */
const AVERAGINGS_IN_ROUND = 8;
/** The average spans about this share of the run. */
const AVERAGING_SPAN = 0.03;

export interface Round {
  games: number;
  wins: number;
  /** The root mean square of the errors on the round's training examples. */
  error: number;
}

/** All that a run needs in order to resume exactly. */
export interface TrainingState extends Shape {
  rounds: Round[];
  steps: number;
  learned: Float32Array;
  moments: Float32Array;
  averaged: Float32Array;
  /** The latest rounds' examples, oldest first. */
  replay: Examples[];
}

export const gamesPlayed = (rounds: Round[]) => rounds.reduce((sum, { games }) => sum + games, 0);

/** A new run, from `initial` weights or else from random ones. */
export function createTrainingState(shape: Shape, seed: number, initial?: Weights): TrainingState {
  const learner = new Learner(shape);
  if (initial) learner.parameters.set(parametersFor(initial, shape.features));
  else learner.randomize(new Random(seed));
  return {
    ...shape,
    rounds: [],
    steps: 0,
    learned: learner.parameters.slice(),
    moments: learner.moments.slice(),
    averaged: learner.parameters.slice(),
    replay: [],
  };
}

/** Carries a run over to other features. The replay is dropped, since its examples lack them. */
export function withFeatures(state: TrainingState, features: readonly string[]): TrainingState {
  if (state.features.join() === features.join()) return state;
  const { learned, averaged, moments } = state;
  const remap = (values: Float32Array) => remapParameters(values, state, features);
  const [means, squares] = [moments.subarray(0, learned.length), moments.subarray(learned.length)];
  return {
    ...state,
    features,
    learned: remap(learned),
    averaged: remap(averaged),
    moments: Float32Array.from([...remap(means), ...remap(squares)]),
    replay: [],
  };
}

function addToReplay(
  state: TrainingState,
  examples: Examples,
  { replayCapacity }: Hyperparameters,
): void {
  const { replay, rounds, features } = state;
  const rows = () =>
    replay.reduce((sum, part) => sum + part.length, 0) / rowLength(features.length);
  replay.push(examples);
  const mostRounds = 3 + SHARE_OF_ROUNDS_KEPT * rounds.length;
  while (replay.length > 1 && (replay.length > mostRounds || rows() > replayCapacity))
    replay.shift();
}

/** Returns what undoes a step of the learner, for every weight but those of `onlyFeatures`. */
function freezer(state: TrainingState, learner: Learner, onlyFeatures: readonly string[]) {
  const [width] = state.hidden;
  const kept = state.learned.slice();
  const starts = onlyFeatures.map((name) => state.features.indexOf(name) * width);
  return () => {
    for (const start of starts) kept.set(learner.parameters.subarray(start, start + width), start);
    learner.parameters.set(kept);
  };
}

/** Trains on random examples from the replay, and returns the root mean square error. */
function learn(state: TrainingState, hyperparameters: Hyperparameters): number {
  const { seed, reuse, batchSize, rate, weightDecay, onlyFeatures } = hyperparameters;
  const { features, replay, rounds, averaged } = state;
  const learner = new Learner(state);
  learner.parameters.set(state.learned);
  learner.moments.set(state.moments);
  learner.steps = state.steps;
  const restoreFrozen = onlyFeatures && freezer(state, learner, onlyFeatures);

  const random = new Random(mixSeeds(~seed, rounds.length));
  const rowsIn = (examples: Examples) => examples.length / rowLength(features.length);
  const wanted = reuse * rowsIn(replay[replay.length - 1]);
  const batches = Math.ceil(wanted / batchSize / AVERAGINGS_IN_ROUND);
  const share = 1 / (2 + AVERAGING_SPAN * AVERAGINGS_IN_ROUND * rounds.length);
  let squares = 0;
  for (let part = 0; part < AVERAGINGS_IN_ROUND; part++) {
    for (let batch = 0; batch < batches; batch++) {
      for (let example = 0; example < batchSize; example++) {
        const examples = replay[random.below(replay.length)];
        squares += trainOnExample(learner, examples, random.below(rowsIn(examples))) ** 2;
      }
      learner.step(rate, weightDecay);
      restoreFrozen?.();
    }
    learner.parameters.forEach((weight, at) => (averaged[at] += share * (weight - averaged[at])));
  }

  state.learned.set(learner.parameters);
  state.moments.set(learner.moments);
  state.steps = learner.steps;
  return Math.sqrt(squares / (AVERAGINGS_IN_ROUND * batches * batchSize));
}

/** Plays a round and learns from it. The result does not depend on the order in which tasks finish. */
export async function trainRound(
  state: TrainingState,
  hyperparameters: Hyperparameters,
  play: (task: SelfPlayTask) => Promise<SelfPlayResult>,
): Promise<void> {
  const games = hyperparameters.gamesInRound;
  const played = gamesPlayed(state.rounds);
  const tasks: SelfPlayTask[] = [];
  for (let game = 0; game < games; game += GAMES_IN_TASK) {
    tasks.push({
      hyperparameters,
      parameters: state.averaged,
      firstGame: played + game,
      games: Math.min(GAMES_IN_TASK, games - game),
    });
  }
  const results = await Promise.all(tasks.map(play));
  addToReplay(state, joinExamples(results.map(({ examples }) => examples)), hyperparameters);
  const wins = results.reduce((sum, result) => sum + result.wins, 0);
  state.rounds.push({ games, wins, error: learn(state, hyperparameters) });
}
