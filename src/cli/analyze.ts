import { Command } from 'commander';
import { analyzeMatch } from '../../bots/analyze';
import { printable } from '../games/core/printable';
import {
  InvalidRecord,
  readRecord,
  replay,
  reportOn,
  toRecordedMove,
  warningsOf,
} from '../records';
import { wholeNumber } from './arguments';
import { sayPlans } from './plan-words';
import { EXIT, readFile, warnOf } from './record-file';

const USUAL_BUDGET = 256;
/** The search makes no more use of a larger one. */
const LARGEST_BUDGET = 10_000;

interface Flags {
  json: boolean;
  seed: number;
  budget: number;
}

async function analyzeFile(path: string, { json, ...thinking }: Flags): Promise<number> {
  function fail(error: string, status: number): number {
    if (json) console.log(printable(JSON.stringify({ error })));
    else console.error(printable(`${path}: ${error}`));
    return status;
  }
  try {
    const record = readRecord(await readFile(path));
    const played = replay(record);
    const { refused, result } = reportOn(record.game, played);
    if (refused) return fail(`moves[${refused.index}] is illegal. ${refused.reason}`, EXIT.refused);

    const { view, seat, plans } = await analyzeMatch(record.game, played.match, thinking);
    warnOf(path, warningsOf(record, result ? record.start : view));
    if (result) console.error(`The game is ${result.won ? 'won' : 'lost'}, so it has no plans.`);
    if (json) {
      const listed = plans.map(({ moves, chance }) => ({
        moves: moves.map(toRecordedMove),
        chance,
      }));
      console.log(JSON.stringify({ plans: listed }));
    } else if (!result) {
      console.log(sayPlans(record.game, view, seat, plans).join('\n'));
    }
    return EXIT.played;
  } catch (error) {
    if (!(error instanceof InvalidRecord)) throw error;
    return fail(error.message, EXIT.invalid);
  }
}

export const analyzeCommand = () =>
  new Command('analyze')
    .description('find the best plans in the last position of a record')
    .argument('<file>', 'a record, as a JSON file')
    .option('--json', 'print one line of JSON', false)
    .option('--seed <number>', 'the same seed gives the same plans', wholeNumber(0), 1)
    .option('--budget <count>', 'search iterations', wholeNumber(1, LARGEST_BUDGET), USUAL_BUDGET)
    .action(async (path: string, flags: Flags) => {
      process.exitCode = await analyzeFile(path, flags);
    });
