import { Command } from 'commander';
import { observeChoices } from '../../bots/bench/choices';
import { measureRates } from '../../bots/bench/rates';
import { GAME_BOTS } from '../../bots';
import { readWeights, weightsPath } from '../../bots/train/weights-file';
import { findGame } from '../games';
import { learnableGame } from './training-options';

async function bench(name: string, botWorker: URL) {
  const game = findGame(name)!;
  const choices = await observeChoices(game, botWorker);
  const learnable = await GAME_BOTS[name].loadLearnable();
  const perSecond = measureRates(game, learnable, readWeights(weightsPath(name)));
  return {
    game: name,
    perSecond,
    simdToPlain: Number((perSecond.simd / perSecond.plain).toFixed(1)),
    modelToReducer: Math.round(perSecond.modelMoves / perSecond.reducerMoves),
    ...choices,
  };
}

function describe({ perSecond, ...report }: Awaited<ReturnType<typeof bench>>): string {
  const row = (label: string, figure: number | string, unit = '') =>
    `${label.padEnd(34)}${figure.toLocaleString('en-US').padStart(12)} ${unit}`.trimEnd();
  return [
    `${report.game}, in processor time on one core`,
    row('Positions scored, with features', perSecond.positions, 'a second'),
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
    .option('--json', 'print one line of JSON', false)
    .action(({ game, json }: { game: string; json: boolean }, command: Command) =>
      bench(game, botWorker).then(
        (report) => console.log(json ? JSON.stringify(report) : describe(report)),
        (error: Error) => command.error(`error: ${error.message}`),
      ),
    );
