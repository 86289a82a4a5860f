import { Command } from 'commander';
import { GAME_BOTS } from '../../bots';
import { analyze } from '../../bots/review/analyze';
import type { TurnReview } from '../../bots/review/types';
import { printable } from '../games/core/printable';
import {
  InvalidRecord,
  narrate,
  readRecord,
  replay,
  reportOn,
  toPlaythrough,
  warningsOf,
  type GameRecord,
} from '../records';
import { EXIT, readFile, warnOf } from './record-file';

interface Flags {
  json: boolean;
  review: boolean;
}

async function reviewOf(record: GameRecord): Promise<(TurnReview & { turn: number })[]> {
  const playthrough = toPlaythrough(record);
  const reviewer = (await GAME_BOTS[record.game.rules.name].loadAi()).reviewer();
  const reviews = [...analyze(playthrough, reviewer)];
  return reviews.map((review, index) => ({ turn: playthrough.turns[index].number, ...review }));
}

function sayTurn({ turn, before, after, cost, luck }: TurnReview & { turn: number }): string {
  const [from, to, lost, lucked] = [before, after, cost, luck].map((x) => (100 * x).toFixed(1));
  return `Turn ${turn}: ${from}% to ${to}%, cost ${lost}, luck ${lucked}`;
}

async function replayFile(path: string, flags: Flags): Promise<number> {
  function print(report: object, story: () => string[]) {
    const lines = flags.json ? [JSON.stringify(report)] : [`== ${path}`, ...story(), ''];
    console.log(lines.map(printable).join('\n'));
  }
  try {
    const record = readRecord(await readFile(path));
    const played = replay(record);
    if (flags.review) warnOf(path, warningsOf(record));
    const review = flags.review ? await reviewOf(record) : undefined;
    print({ ...reportOn(record.game, played), review }, () => [
      ...narrate(record.game, played),
      ...(review ?? []).map(sayTurn),
    ]);
    return played.refused ? EXIT.refused : EXIT.played;
  } catch (error) {
    if (!(error instanceof InvalidRecord)) throw error;
    print({ error: error.message }, () => [`Not a valid record. ${error.message}`]);
    return EXIT.invalid;
  }
}

export const replayCommand = () =>
  new Command('replay')
    .description('play game records, and say how each one ends')
    .argument('<files...>', 'records, as JSON files')
    .option('--json', 'print one line of JSON for each file', false)
    .option('--review', 'also split each turn into decisions and luck', false)
    .action(async (paths: string[], flags: Flags) => {
      let status = EXIT.played;
      for (const path of paths) status = Math.max(status, await replayFile(path, flags));
      process.exitCode = status;
    });
