import { SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { Piscina } from 'piscina';
import { GAME_BOTS } from '../../bots';
import type { Weights } from '../../bots/network';
import {
  ENOUGH_GAMES,
  fitCalibration,
  reliability,
  type Tenth,
} from '../../bots/train/calibration';
import type { Predictions } from '../../bots/train/predictions';
import { readWeights, weightsPath, writeWeights } from '../../bots/train/weights-file';
import { jobsOption, wholeNumber } from './arguments';
import { learnableGame } from './training-options';

const MOST_GAMES = 50_000;

interface CalibrateFlags {
  game: string;
  games: number;
  seed: number;
  jobs: number;
  budget?: number;
  fit: boolean;
}

async function playGames(flags: Required<CalibrateFlags>, weights: Weights, workerFile: URL) {
  const { game, games, seed, jobs, budget } = flags;
  const purpose = flags.fit ? 'fit' : 'check';
  const pool = new Piscina({ filename: workerFile.href, minThreads: jobs, maxThreads: jobs });
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {eta_formatted} left',
    clearOnComplete: true,
  });
  async function play(_: unknown, index: number): Promise<Predictions> {
    const predictions = await pool.run({ game, weights, purpose, seed, index, budget });
    bar.increment();
    return predictions;
  }
  bar.start(games, 0);
  try {
    return await Promise.all(Array.from({ length: games }, play));
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

function describe({ tenth, games, predictions, verdict, ...shares }: Tenth): string {
  const percent = (share: number) => (games > 0 ? `${(100 * share).toFixed(1)}%` : '-');
  const cells = [
    `${10 * tenth}-${10 * tenth + 10}%`,
    games,
    predictions,
    ...[shares.predicted, shares.won, shares.observed, shares.standardError].map(percent),
  ];
  return `${cells.map((cell) => String(cell).padStart(10)).join('')}  ${verdict}`;
}

async function calibrate(flags: CalibrateFlags, workerFile: URL): Promise<void> {
  const { game, games, seed } = flags;
  const budget = flags.budget ?? (await GAME_BOTS[game].loadLearnable()).budget;
  const weights = readWeights(weightsPath(game));
  const played = await playGames({ ...flags, budget }, weights, workerFile);
  if (flags.fit) {
    const command = `npm run calibrate -- --game ${game} --fit --games ${games} --seed ${seed} --budget ${budget}`;
    const training = weights.commands.filter((earlier) => !earlier.includes('calibrate'));
    weights.commands = [...training, command];
    weights.calibration = fitCalibration(played);
    writeWeights(weightsPath(game), weights);
  }

  const table = reliability(played, weights.calibration);
  const { floor, slope, shift } = weights.calibration;
  const wins = played.filter(({ won }) => won).length;
  console.log(
    `${game}: won ${wins} of ${games} at a budget of ${budget}; floor ${floor}, slope ${slope}, shift ${shift}`,
  );
  console.log(
    ['chance', 'games', 'decisions', 'said', 'won', 'less luck', 'error']
      .map((title) => title.padStart(10))
      .join(''),
  );
  console.log(table.map(describe).join('\n'));
  if (flags.fit) return console.log('Saved. To check it on fresh games, run this without --fit.');
  if (table.some(({ verdict }) => verdict === 'off')) process.exitCode = 1;
  if (table.some(({ verdict }) => verdict === 'too few games')) {
    throw new Error(
      `Not every tenth was checked: each needs ${ENOUGH_GAMES} games. Raise --games.`,
    );
  }
}

export const calibrateCommand = (workerFile: URL) =>
  new Command('calibrate')
    .description("check on fresh games that hints' chances of winning come true")
    .addOption(learnableGame())
    .option(
      '--fit',
      'instead, fit the chances on other games and save them with the weights',
      false,
    )
    .option('--games <count>', 'games to play', wholeNumber(1, MOST_GAMES), 1000)
    .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0), 1)
    .option('--budget <iterations>', "for one decision (default: the expert's)", wholeNumber(0))
    .addOption(jobsOption())
    .action((flags: CalibrateFlags, command: Command) =>
      calibrate(flags, workerFile).catch((error: Error) =>
        command.error(`error: ${error.message}`),
      ),
    );
