import { packWeights, type Shape, type Weights } from '../network';
import { loadCheckpoint, saveCheckpoint, type Checkpoint } from './checkpoint';
import type { Recipe } from './recipe';
import type { Assignment, Experience } from './self-play';
import { gamesPlayed, startProgress, trainRound, withFeatures, type Round } from './trainer';
import { writeWeights } from './weights-file';

export interface Training {
  game: string;
  features: readonly string[];
  recipe: Recipe;
  /** What a run without a checkpoint starts from. */
  initialWeights?: Weights;
  /** The total to reach, counting those of the checkpoint. */
  games: number;
  checkpointFolder: string;
  weightsFile: string;
  /** The command that would train up to a total of `games`, to be noted in the weights. */
  command(games: number): string;
  play(assignment: Assignment): Promise<Experience>;
  onRound(rounds: Round[]): void;
}

const fits = ({ hidden }: Shape, recipe: Recipe) => hidden.join() === recipe.hidden.join();

/** Where a run starts: at its checkpoint, or else at `initialWeights`, or else at random weights. */
function startingPoint(training: Training): Checkpoint {
  const { game, features, recipe, checkpointFolder, initialWeights } = training;
  const saved = loadCheckpoint(checkpointFolder);
  if (saved && (saved.game !== game || !fits(saved.progress, recipe))) {
    throw new Error(
      `The checkpoint in ${checkpointFolder} is for another game or network. Delete it, or name another with --checkpoint.`,
    );
  }
  if (saved) return { ...saved, progress: withFeatures(saved.progress, features) };
  if (initialWeights && !fits(initialWeights, recipe)) {
    throw new Error(`The weights to start from need --width ${initialWeights.hidden[0]}.`);
  }
  return {
    game,
    commands: initialWeights?.commands ?? [],
    progress: startProgress({ features, hidden: recipe.hidden }, recipe.seed, initialWeights),
  };
}

/** Saves after every round, so a run may be stopped at any moment and started again. */
export async function runTraining(training: Training): Promise<Round[]> {
  const { recipe, checkpointFolder } = training;
  const { game, commands: earlier, progress } = startingPoint(training);
  const played = gamesPlayed(progress.rounds);
  if (played >= training.games) {
    throw new Error(
      `The checkpoint in ${checkpointFolder} has ${played} games already. Raise --games to go on.`,
    );
  }

  // A run that only goes on for longer replaces its own command.
  const isContinued = earlier.at(-1) === training.command(played);
  const before = isContinued ? earlier.slice(0, -1) : earlier;

  while (gamesPlayed(progress.rounds) < training.games) {
    await trainRound(progress, recipe, training.play);
    const commands = [...before, training.command(gamesPlayed(progress.rounds))];
    const weights = packWeights(progress, progress.averaged, commands);
    writeWeights(training.weightsFile, weights);
    saveCheckpoint(checkpointFolder, { game, commands, progress });
    training.onRound(progress.rounds);
  }
  return progress.rounds;
}
