import { Command, Option } from 'commander';
import { BENCHMARKS } from '../../bots/arena/benchmarks';
import { BUILT_IN_BOTS } from '../../bots/arena/create-bot';
import { PARTNERS } from '../../bots/arena/play-game';
import { BOT_LEVELS } from '../../bots/types';
import { GAMES } from '../games';
import { parseBots, parseVersus } from './arena-bots';
import { runArena, type ArenaFlags } from './arena-run';
import { GAME_FLAGS, parseRoles } from './arena-table';
import { jobsOption, wholeNumber } from './arguments';

const MOST_GAMES = 1_000_000;
const DAY_IN_SECONDS = 86_400;

/** A benchmark fixes the table and the deals, and gives way only in the number of games. */
const benchmarkOption = () =>
  new Option('--benchmark <name>', 'a fixed table, with its seed and number of games')
    .choices(Object.keys(BENCHMARKS))
    .conflicts(['game', 'players', 'roles', 'seed', 'partner'])
    .conflicts(GAME_FLAGS.map((flag) => flag.attributeName()));

function withBenchmark(flags: ArenaFlags, command: Command): ArenaFlags {
  if (!flags.benchmark) return flags;
  const games = command.getOptionValueSource('games') === 'cli' && { games: flags.games };
  return { ...flags, ...BENCHMARKS[flags.benchmark], ...games };
}

export function arenaCommand(workerFile: URL) {
  const arena = new Command('arena')
    .description('let bots play many games, and report how often they win')
    .addOption(
      new Option('--game <name>', 'the game')
        .choices(GAMES.map(({ rules }) => rules.name))
        .default(GAMES[0].rules.name),
    )
    .option('--players <count>', 'seats at the table', wholeNumber(1), 2)
    .option('--roles <names>', 'one for each seat, with commas (default: random)', parseRoles);
  for (const flag of GAME_FLAGS) arena.addOption(flag);
  return arena
    .addOption(benchmarkOption())
    .option(
      '--bot <names>',
      `one of ${BUILT_IN_BOTS.join(', ')}, a ./file.js of your own or "exec:COMMAND"; or one for each seat, with commas`,
      parseBots,
      [BOT_LEVELS[0]],
    )
    .option(
      '--agent-timeout <seconds>',
      'the time limit for one decision of an exec: agent',
      wholeNumber(1, DAY_IN_SECONDS),
      30,
    )
    .option('--games <count>', 'games to play', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0), 1)
    .addOption(jobsOption())
    .option('--budget <iterations>', 'search iterations for one decision', wholeNumber(1))
    .option(
      '--versus <bot>',
      'compare on the same deals with anything that --bot takes, or with a file of --results',
      parseVersus,
    )
    .option(
      '--versus-budget <iterations>',
      'the budget of --versus (default: that of --budget)',
      wholeNumber(1),
    )
    .addOption(
      new Option(
        '--sequential [points]',
        'with --versus: stop as soon as one side is shown stronger, or both are within this margin',
      )
        .preset('5')
        .argParser(wholeNumber(1, 50)),
    )
    .option('--results <file>', 'write a row for each game: JSON lines, or CSV for a .csv')
    .option('--records <folder>', 'keep the record of each game here')
    .addOption(
      new Option(
        '--partner <manner>',
        'the first seat counts as a person, and what the bots say is checked: it makes requests by a script, or only follows the team plan, or ignores it',
      ).choices(PARTNERS),
    )
    .addOption(new Option('--talk', 'with --partner: print each game’s talk').conflicts('json'))
    .option('--json', 'print one line of JSON', false)
    .action((flags: ArenaFlags, command: Command) =>
      runArena(withBenchmark(flags, command), workerFile).catch((error: Error) =>
        command.error(`error: ${error.message}`),
      ),
    );
}
