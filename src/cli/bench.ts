import { Command } from 'commander';
import { compareWith } from '../../bots/bench/against';
import { observeChoices } from '../../bots/bench/choices';
import { measureRates } from '../../bots/bench/rates';
import { GAME_BOTS } from '../../bots';
import { readWeights, weightsPath } from '../../bots/train/weights-file';
import { findGame } from '../games';
import { learnableGame } from './training-options';

interface BenchFlags {
  game: string;
  against?: string;
  json: boolean;
}

async function bench({ game: name, against }: BenchFlags, botWorker: URL) {
  const game = findGame(name)!;
  const choices = await observeChoices(game, botWorker);
  const learnable = await GAME_BOTS[name].loadLearnable();
  const weights = readWeights(weightsPath(name));
  const perSecond = measureRates(game, learnable, weights);
  return {
    game: name,
    perSecond,
    simdToPlain: Number((perSecond.simd / perSecond.plain).toFixed(1)),
    modelToReducer: Math.round(perSecond.modelMoves / perSecond.reducerMoves),
    ...choices,
    against: against === undefined ? undefined : compareWith(against, name, learnable, weights),
  };
}

function describe({ perSecond, against, ...report }: Awaited<ReturnType<typeof bench>>): string {
  const row = (label: string, figure: number | string, unit = '') =>
    `${label.padEnd(34)}${figure.toLocaleString('en-US').padStart(12)} ${unit}`.trimEnd();
  return [
    `${report.game}, in processor time on one core`,
    row('Positions scored, with features', perSecond.positions, 'a second'),
    ...(against
      ? [
          row(`  with ${against.width} units`, against.ours, 'a second'),
          row('  in the other checkout', against.theirs, 'a second'),
          row('  this to the other', against.ratio, 'times (target: 1.5)'),
        ]
      : []),
    row('Decisions planned', perSecond.decisions, 'a second'),
    row('Network alone, SIMD', perSecond.simd, 'a second'),
    row('Network alone, plain', perSecond.plain, 'a second'),
    row('  SIMD to plain', report.simdToPlain, 'times (target: 2.5)'),
    row('Moves, fast model', perSecond.modelMoves, 'a second'),
    row('Moves, boardgame.io reducer', perSecond.reducerMoves, 'a second'),
    row('  model to reducer', report.modelToReducer, 'times (target: 1,000)'),
    row('Memory of a bot worker', report.workerMb, 'MB (limit: 150)'),
    row("Signature of the bot's choices", report.signature),
  ].join('\n');
}

export const benchCommand = (botWorker: URL) =>
  new Command('bench')
    .description("measure the bots' speed and memory, and print a signature of their choices")
    .addOption(learnableGame())
    .option('--against <folder>', 'another checkout, to compare the positions scored with')
    .option('--json', 'print one line of JSON', false)
    .action((flags: BenchFlags, command: Command) =>
      bench(flags, botWorker).then(
        (report) => console.log(flags.json ? JSON.stringify(report) : describe(report)),
        (error: Error) => command.error(`error: ${error.message}`),
      ),
    );
