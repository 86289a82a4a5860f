import { packWeights } from '../network';
import { loadCheckpoint, saveCheckpoint } from './checkpoint';
import type { Recipe } from './recipe';
import type { Assignment, Experience } from './self-play';
import { gamesPlayed, startProgress, trainRound, type Progress, type Round } from './trainer';
import { writeWeights } from './weights-file';

export interface Training {
  game: string;
  features: number;
  recipe: Recipe;
  /** The total to reach, counting those of the checkpoint. */
  games: number;
  checkpointFolder: string;
  weightsFile: string;
  /** The command that would train up to a total of `games`, to be noted in the weights. */
  command(games: number): string;
  play(assignment: Assignment): Promise<Experience>;
  onRound(rounds: Round[]): void;
}

/** Saves after every round, so a run may be stopped at any moment and started again. */
export async function runTraining(training: Training): Promise<Round[]> {
  const { game, features, recipe, checkpointFolder } = training;
  const saved = loadCheckpoint(checkpointFolder);
  const fresh = startProgress(features, recipe);
  const progress = saved?.progress ?? fresh;
  const sameShape = (a: Progress, b: Progress) =>
    a.features === b.features && a.learned.length === b.learned.length;
  if (saved && (saved.game !== game || !sameShape(progress, fresh))) {
    throw new Error(
      `The checkpoint in ${checkpointFolder} is for another game or network. Delete it, or name another with --checkpoint.`,
    );
  }
  const played = gamesPlayed(progress.rounds);
  if (played >= training.games) {
    throw new Error(
      `The checkpoint in ${checkpointFolder} has ${played} games already. Raise --games to go on.`,
    );
  }

  // A run that only goes on for longer replaces its own command.
  const earlier = saved?.commands ?? [];
  const isContinued = earlier.at(-1) === training.command(played);
  const before = isContinued ? earlier.slice(0, -1) : earlier;

  while (gamesPlayed(progress.rounds) < training.games) {
    await trainRound(progress, recipe, training.play);
    const commands = [...before, training.command(gamesPlayed(progress.rounds))];
    const weights = packWeights({ features, hidden: recipe.hidden }, progress.averaged, commands);
    writeWeights(training.weightsFile, weights);
    saveCheckpoint(checkpointFolder, { game, commands, progress });
    training.onRound(progress.rounds);
  }
  return progress.rounds;
}
