import { parametersFor, remapParameters, type Shape, type Weights } from '../network';
import { Learner } from '../network/learner';
import { mixSeeds, Random } from '../search';
import { joinExamples, rowLength, studyExample, type Examples } from './examples';
import type { Recipe } from './recipe';
import type { Assignment, Experience } from './self-play';

/** Small enough to keep every core busy to the end of a round. */
const GAMES_IN_ASSIGNMENT = 10;
/** Early rounds are forgotten sooner than memory demands, since a weaker player made them. */
const SHARE_OF_ROUNDS_KEPT = 0.4;
/** The weights that play are an average of those learned, taken this many times a round. */
const AVERAGINGS_IN_ROUND = 8;
/** The average reaches back over about this share of the run. */
const AVERAGING_REACH = 0.03;

export interface Round {
  games: number;
  wins: number;
  /** The root mean square of the errors made while studying. */
  error: number;
}

/** All that a run needs in order to carry on exactly. */
export interface Progress extends Shape {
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
export function startProgress(shape: Shape, seed: number, initial?: Weights): Progress {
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
export function withFeatures(progress: Progress, features: readonly string[]): Progress {
  if (progress.features.join() === features.join()) return progress;
  const { learned, averaged, moments } = progress;
  const remap = (values: Float32Array) => remapParameters(values, progress, features);
  const [means, squares] = [moments.subarray(0, learned.length), moments.subarray(learned.length)];
  return {
    ...progress,
    features,
    learned: remap(learned),
    averaged: remap(averaged),
    moments: Float32Array.from([...remap(means), ...remap(squares)]),
    replay: [],
  };
}

function remember(progress: Progress, examples: Examples, { memory }: Recipe): void {
  const { replay, rounds, features } = progress;
  const rows = () =>
    replay.reduce((sum, part) => sum + part.length, 0) / rowLength(features.length);
  replay.push(examples);
  const mostRounds = 3 + SHARE_OF_ROUNDS_KEPT * rounds.length;
  while (replay.length > 1 && (replay.length > mostRounds || rows() > memory)) replay.shift();
}

/** Studies random examples from the replay, and returns the error. */
function learn(progress: Progress, recipe: Recipe): number {
  const { features, replay, rounds, averaged } = progress;
  const learner = new Learner(progress);
  learner.parameters.set(progress.learned);
  learner.moments.set(progress.moments);
  learner.steps = progress.steps;

  const random = new Random(mixSeeds(~recipe.seed, rounds.length));
  const rowsIn = (examples: Examples) => examples.length / rowLength(features.length);
  const wanted = recipe.reuse * rowsIn(replay[replay.length - 1]);
  const batches = Math.ceil(wanted / recipe.batch / AVERAGINGS_IN_ROUND);
  const share = 1 / (2 + AVERAGING_REACH * AVERAGINGS_IN_ROUND * rounds.length);
  let squares = 0;
  for (let part = 0; part < AVERAGINGS_IN_ROUND; part++) {
    for (let batch = 0; batch < batches; batch++) {
      for (let example = 0; example < recipe.batch; example++) {
        const examples = replay[random.below(replay.length)];
        squares += studyExample(learner, examples, random.below(rowsIn(examples))) ** 2;
      }
      learner.step(recipe.rate, recipe.decay);
    }
    learner.parameters.forEach((weight, at) => (averaged[at] += share * (weight - averaged[at])));
  }

  progress.learned.set(learner.parameters);
  progress.moments.set(learner.moments);
  progress.steps = learner.steps;
  return Math.sqrt(squares / (AVERAGINGS_IN_ROUND * batches * recipe.batch));
}

/** Plays a round and learns from it. The result is the same however `play` shares out the work. */
export async function trainRound(
  progress: Progress,
  recipe: Recipe,
  play: (assignment: Assignment) => Promise<Experience>,
): Promise<void> {
  const games = recipe.gamesInRound;
  const played = gamesPlayed(progress.rounds);
  const assignments: Assignment[] = [];
  for (let game = 0; game < games; game += GAMES_IN_ASSIGNMENT) {
    assignments.push({
      recipe,
      parameters: progress.averaged,
      firstGame: played + game,
      games: Math.min(GAMES_IN_ASSIGNMENT, games - game),
    });
  }
  const experiences = await Promise.all(assignments.map(play));
  remember(progress, joinExamples(experiences.map(({ examples }) => examples)), recipe);
  const wins = experiences.reduce((sum, experience) => sum + experience.wins, 0);
  progress.rounds.push({ games, wins, error: learn(progress, recipe) });
}
