import { packWeights, type Shape, type Weights } from '../network';
import { loadCheckpoint, saveCheckpoint, type Checkpoint } from './checkpoint';
import type { Hyperparameters } from './hyperparameters';
import type { SelfPlayTask, SelfPlayResult } from './self-play';
import { gamesPlayed, createTrainingState, trainRound, withFeatures, type Round } from './trainer';
import { writeWeights } from './weights-file';

export interface TrainingOptions {
  game: string;
  features: readonly string[];
  hyperparameters: Hyperparameters;
  /** What a run without a checkpoint starts from. */
  initialWeights?: Weights;
  /** The total to reach, counting those of the checkpoint. */
  games: number;
  checkpointFolder: string;
  weightsFile: string;
  /** The command that would train up to a total of `games`, to be noted in the weights. */
  command(games: number): string;
  play(task: SelfPlayTask): Promise<SelfPlayResult>;
  onRound(rounds: Round[]): void;
}

const fits = ({ hidden }: Shape, hyperparameters: Hyperparameters) =>
  hidden.join() === hyperparameters.hidden.join();

/** Where a run starts: its checkpoint, or else `initialWeights`, or else random weights. */
function startingPoint(options: TrainingOptions): Checkpoint {
  const { game, features, hyperparameters, checkpointFolder, initialWeights } = options;
  const saved = loadCheckpoint(checkpointFolder);
  if (saved && (saved.game !== game || !fits(saved.state, hyperparameters))) {
    throw new Error(
      `The checkpoint in ${checkpointFolder} is for another game or network. Delete it, or name another with --checkpoint.`,
    );
  }
  if (saved) return { ...saved, state: withFeatures(saved.state, features) };
  if (initialWeights && initialWeights.hidden[0] > hyperparameters.hidden[0]) {
    throw new Error(
      `The weights to start from need a --width of ${initialWeights.hidden[0]} or more.`,
    );
  }
  return {
    game,
    commands: initialWeights?.commands ?? [],
    state: createTrainingState(
      { features, hidden: hyperparameters.hidden },
      hyperparameters.seed,
      initialWeights,
    ),
  };
}

/** Saves after every round, so a run may be stopped at any moment and started again. */
export async function runTraining(options: TrainingOptions): Promise<Round[]> {
  const { hyperparameters, checkpointFolder } = options;
  const { game, commands: earlier, state } = startingPoint(options);
  const played = gamesPlayed(state.rounds);
  if (played >= options.games) {
    throw new Error(
      `The checkpoint in ${checkpointFolder} has ${played} games already. Raise --games to go on.`,
    );
  }

  // A run that only goes on for longer replaces its own command.
  const isContinued = earlier.at(-1) === options.command(played);
  const before = isContinued ? earlier.slice(0, -1) : earlier;

  while (gamesPlayed(state.rounds) < options.games) {
    await trainRound(state, hyperparameters, options.play);
    const commands = [...before, options.command(gamesPlayed(state.rounds))];
    writeWeights(options.weightsFile, packWeights(state, state.averaged, commands));
    saveCheckpoint(checkpointFolder, { game, commands, state });
    options.onRound(state.rounds);
  }
  return state.rounds;
}
