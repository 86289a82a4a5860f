import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError } from 'commander';
import { Piscina } from 'piscina';
import { GAME_BOTS } from '../../bots';
import { learningCurve, winRate } from '../../bots/train/curve';
import { HYPERPARAMETERS } from '../../bots/train/hyperparameters';
import { runTraining } from '../../bots/train/run';
import { gamesPlayed } from '../../bots/train/trainer';
import { readWeights, weightsPath } from '../../bots/train/weights-file';
import { printable } from '../games/core/printable';
import { jobsOption, wholeNumber } from './arguments';
import { learnableGame } from './training-options';

const RECENT_ROUNDS = 10;

interface TrainFlags {
  game: string;
  games: number;
  jobs: number;
  checkpoint?: string;
  from?: string;
  out?: string;
  seed: number;
  width: number;
  lambda: number;
  rate: number;
  reuse: number;
}

function fraction(text: string): number {
  if (/^(0(\.\d+)?|1)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 1.');
}

async function train(flags: TrainFlags, workerFile: URL): Promise<void> {
  const { game, games, jobs, from, seed, width, lambda, rate, reuse } = flags;
  const weightsFile = flags.out ?? weightsPath(game);
  const settingFlags = Object.entries({ seed, width, lambda, rate, reuse, ...(from && { from }) })
    .map(([flag, value]) => `--${flag} ${value}`)
    .join(' ');
  const model = (await GAME_BOTS[game].loadLearnable()).createModel();
  const initialWeights = from ? readWeights(from) : undefined;
  const pool = new Piscina({ filename: workerFile.href, minThreads: jobs, maxThreads: jobs });
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {won}% won lately, {duration_formatted}',
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  bar.start(games, 0, { won: '-' });
  const rounds = await runTraining({
    game,
    games,
    features: model.featureNames,
    initialWeights,
    weightsFile,
    hyperparameters: {
      ...HYPERPARAMETERS,
      seed,
      lambda,
      rate,
      reuse,
      hidden: [width, HYPERPARAMETERS.hidden[1]],
    },
    checkpointFolder: flags.checkpoint ?? `checkpoints/${game}`,
    command: (total) => `npm run train -- --game ${game} --games ${total} ${settingFlags}`,
    play: (task) => pool.run({ ...task, game }),
    onRound(sofar) {
      const won = (100 * winRate(sofar.slice(-RECENT_ROUNDS))).toFixed(1);
      bar.update(gamesPlayed(sofar), { won });
    },
  }).finally(() => {
    bar.stop();
    return pool.destroy();
  });
  console.log(
    [...learningCurve(rounds), `The weights are in ${printable(weightsFile)}.`].join('\n'),
  );
}

export const trainCommand = (workerFile: URL) =>
  new Command('train')
    .description('teach a network by self-play; run it again to carry on from the checkpoint')
    .addOption(learnableGame())
    .option('--games <count>', 'the total to reach, in rounds of 100', wholeNumber(1), 50_000)
    .addOption(jobsOption())
    .option('--checkpoint <folder>', 'where the run is kept (default: checkpoints/<game>)')
    .option('--from <file>', 'weights to start from, if there is no checkpoint (default: random)')
    .option('--out <file>', 'where the weights go (default: those that the bots use)')
    .option(
      '--seed <number>',
      'the same seed gives the same weights',
      wholeNumber(0),
      HYPERPARAMETERS.seed,
    )
    .option(
      '--width <units>',
      'the first hidden layer, a multiple of 32',
      wholeNumber(32),
      HYPERPARAMETERS.hidden[0],
    )
    .option('--lambda <fraction>', 'the λ of TD(λ)', fraction, HYPERPARAMETERS.lambda)
    .option('--rate <fraction>', 'the learning rate', fraction, HYPERPARAMETERS.rate)
    .option(
      '--reuse <count>',
      'times that each example is trained on',
      wholeNumber(1, 1000),
      HYPERPARAMETERS.reuse,
    )
    .action((flags: TrainFlags, command: Command) =>
      train(flags, workerFile).catch((error: Error) => command.error(`error: ${error.message}`)),
    );
