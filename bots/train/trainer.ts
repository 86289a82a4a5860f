import { copyUnits, parametersFor, remapParameters, type Shape, type Weights } from '../network';
import { FloatNetwork } from '../network/float-network';
import { Learner } from '../network/learner';
import { mixSeeds, Random } from '../search';
import { replaceDeadUnits } from './dead-units';
import { joinExamples, Rows, type Examples } from './examples';
import type { Hyperparameters } from './hyperparameters';
import { pairsOf, trainOnPair } from './pairs';
import type { SelfPlayTask, SelfPlayResult } from './self-play';

/** Small enough to keep every core busy to the end of a round. */
const GAMES_IN_TASK = 10;
/** The weights that play are an average of those learned, taken this many times a round. */
const AVERAGINGS_IN_ROUND = 8;

/** The rate rises until the replay has this many rounds, since a small one is soon overfitted. */
const WARM_UP_ROUNDS = 20;
const ROUNDS_BETWEEN_REPLACEMENTS = 20;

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
  if (initial) {
    // The units that a greater width adds start out dead, and are soon replaced.
    const narrow = { ...shape, hidden: initial.hidden };
    copyUnits(parametersFor(initial, shape.features), narrow, learner.parameters, shape);
  } else {
    learner.randomize(new Random(seed));
  }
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
  const { replay, features } = state;
  const steps = () => replay.reduce((sum, part) => sum + new Rows(part, features.length).steps, 0);
  replay.push(examples);
  while (replay.length > 1 && steps() > replayCapacity) replay.shift();
}

/** Trains on some random rounds of the replay, and returns the root mean square error. */
function learn(state: TrainingState, hyperparameters: Hyperparameters): number {
  const { seed, lambda, reuse, batchSize, rate, weightDecay, differenceWeight, averagingRounds } =
    hyperparameters;
  const { features, replay, rounds, averaged } = state;
  const learner = new Learner(state);
  learner.parameters.set(state.learned);
  learner.moments.set(state.moments);
  learner.steps = state.steps;

  const random = new Random(mixSeeds(~seed, rounds.length));
  // Targets from the weights that are being learned drift upward, and make play weaker.
  const network = new FloatNetwork(state);
  network.parameters.set(averaged);
  const pairs = Array.from({ length: reuse }, () => replay[random.below(replay.length)]).flatMap(
    (examples) => pairsOf(new Rows(examples, features.length), network, lambda),
  );
  const batches = Math.ceil(pairs.length / batchSize / AVERAGINGS_IN_ROUND);
  const share = 1 / (AVERAGINGS_IN_ROUND * Math.min(1 + rounds.length / 4, averagingRounds));
  const warmUp = Math.min(1, replay.length / WARM_UP_ROUNDS);
  let squares = 0;
  for (let part = 0; part < AVERAGINGS_IN_ROUND; part++) {
    for (let batch = 0; batch < batches; batch++) {
      for (let example = 0; example < batchSize; example++) {
        const pair = pairs[random.below(pairs.length)];
        squares += trainOnPair(learner, pair, differenceWeight) ** 2;
      }
      learner.step(rate * warmUp, weightDecay);
    }
    learner.parameters.forEach((weight, at) => (averaged[at] += share * (weight - averaged[at])));
  }

  if (rounds.length % ROUNDS_BETWEEN_REPLACEMENTS === 0)
    replaceDeadUnits(learner, averaged, random);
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
