import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SingleBar } from 'cli-progress';
import type { BenchmarkName } from '../../bots/arena/benchmarks';
import {
  addPair,
  compare,
  ERROR_RATE,
  isDecided,
  noPairs,
  sequentialInterval,
  type StoppingRule,
} from '../../bots/arena/paired';
import { readResults, resultsWriter, rowOf } from '../../bots/arena/results';
import { playDeals, type Deals, type PlayedGame, type Side } from '../../bots/arena/run';
import { tally, wilsonInterval, type Summary } from '../../bots/arena/standings';
import { printable } from '../games/core/printable';
import { describeBenchmark, describeRule, describeStandings, describeVersus } from './arena-report';
import { readDeals, readSide, type TableFlags } from './arena-table';

export interface ArenaFlags extends TableFlags {
  bot: string[];
  /** Bots, or a file of results. */
  versus?: string[] | string;
  /** The margin, in points. */
  sequential?: number;
  benchmark?: BenchmarkName;
  jobs: number;
  agentTimeout: number;
  records?: string;
  results?: string;
  talk?: boolean;
  json: boolean;
}

function isSameFile(...files: [string, string]): boolean {
  const [a, b] = files.map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

function checkFlags({ talk, partner, versus, versusBudget, sequential, results }: ArenaFlags) {
  if (talk && !partner) throw new Error('Bots talk only beside a --partner.');
  if (sequential && !versus) throw new Error('--sequential needs --versus.');
  if (versusBudget && !Array.isArray(versus)) {
    throw new Error('--versus-budget needs a bot as --versus.');
  }
  if (typeof versus === 'string' && results && isSameFile(versus, results)) {
    throw new Error(`--results would overwrite ${versus}, which --versus reads.`);
  }
}

/** Gives a function that writes and prints what the flags ask for of each game. */
function gameWriter({ records, results, talk }: ArenaFlags, deals: Deals) {
  if (records) mkdirSync(records, { recursive: true });
  const writeRow = results ? resultsWriter(results) : undefined;
  return (number: number, side: Side, played: PlayedGame) => {
    writeRow?.(rowOf(deals, number, side, played));
    const isVersus = side.name === 'versus';
    if (records) {
      const digits = String(number).padStart(String(deals.games).length, '0');
      const file = join(records, `${isVersus ? 'versus' : 'game'}-${digits}.json`);
      writeFileSync(file, `${JSON.stringify(played.record)}\n`);
    }
    const heading = `Game ${number}${isVersus ? ', --versus' : ''}`;
    if (talk) console.log([heading, ...played.talk!.transcript, ''].join('\n'));
  };
}

const stoppingRule = ({ games, sequential }: ArenaFlags): StoppingRule =>
  sequential
    ? { test: 'sequential', games, errorRate: ERROR_RATE, margin: sequential / 100 }
    : { test: 'fixed', games, errorRate: ERROR_RATE };

export async function runArena(flags: ArenaFlags, workerFile: URL): Promise<void> {
  const { bot, versus, budget, benchmark, jobs, agentTimeout, partner, talk, json } = flags;
  const deals = await readDeals(flags);
  const sides = [readSide('bot', bot, flags)];
  if (Array.isArray(versus)) sides.push(readSide('versus', versus, flags));
  checkFlags(flags);
  const earlier = typeof versus === 'string' ? readResults(versus, deals) : undefined;
  const write = gameWriter(flags, deals);
  const rule = stoppingRule(flags);
  if (benchmark && !json) console.log(describeBenchmark(benchmark, deals.games));
  if (versus && !json) console.log(`${describeRule(rule)}\n`);

  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {wins} won, {eta_formatted} left',
    clearOnComplete: true,
  });
  const [ours, theirs]: Summary[][] = [[], []];
  const pairs = noPairs();
  let wins = 0;
  const manner = {
    jobs,
    agentTimeout,
    workerFile,
    partner,
    printsTalk: talk,
    keepRecord: !!flags.records,
  };
  if (!talk) bar.start(deals.games, 0, { wins });
  try {
    for await (const { number, played } of playDeals({ deals, sides, ...manner })) {
      played.forEach((game, index) => write(number, sides[index], game));
      const [own, other = earlier?.games[number - 1]] = played.map(
        ({ record, ending, ...summary }): Summary => summary,
      );
      ours.push(own);
      bar.increment({ wins: (wins += Number(own.outcome.won)) });
      if (!other) continue;
      theirs.push(other);
      addPair(pairs, own.outcome.won, other.outcome.won);
      if (isDecided(pairs, rule)) break;
    }
  } finally {
    bar.stop();
  }

  const { game, players, options, roles, seed } = deals;
  const table = { benchmark, game, players, ...options, roles: roles?.join(), partner, seed };
  const intervalOf = flags.sequential ? sequentialInterval : wilsonInterval;
  const own = { bot: bot.join(), budget, ...tally(ours, intervalOf) };
  const print = (line: object, text: string) =>
    console.log(json ? printable(JSON.stringify({ ...table, ...own, ...line })) : text);
  if (!versus) return print({}, describeStandings(own));

  const who = earlier
    ? { bot: earlier.bot, budget: earlier.budget, file: String(versus) }
    : { bot: String(versus), budget: sides[1].budget };
  const other = { ...who, ...tally(theirs, intervalOf) };
  const paired = compare(pairs, rule);
  print({ versus: other, paired: { ...paired, rule } }, describeVersus(own, other, paired));
}
