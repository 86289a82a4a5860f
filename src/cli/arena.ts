import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BUILT_IN_BOTS } from '../../bots/arena/create-bot';
import { PARTNERS, type GameResult, type GameSpec } from '../../bots/arena/play-game';
import { runTournament } from '../../bots/arena/run';
import type { Standings } from '../../bots/arena/standings';
import { GAME_BOTS } from '../../bots';
import { describeReport } from '../../bots/partner/report';
import { BOT_LEVELS, isBotLevel } from '../../bots/types';
import { findGame, GAMES } from '../games';
import { parseSetup } from '../games/core';
import { printable } from '../games/core/printable';
import { jobsOption, wholeNumber } from './arguments';

const MOST_GAMES = 1_000_000;

interface ArenaFlags {
  game: string;
  players: number;
  bot: string[];
  games: number;
  seed: number;
  jobs: number;
  budget?: number;
  records?: string;
  partner?: GameSpec['partner'];
  talk?: boolean;
  json: boolean;
  /** The flags that set a game's options. */
  [option: string]: unknown;
}

/** The flags of every game's manifest. Games that name the same flag share it. */
function gameFlags(): Option[] {
  const flags = new Map<string, Option>();
  for (const [game, { arenaFlags }] of Object.entries(GAME_BOTS)) {
    for (const { usage, help, isNumber } of arenaFlags) {
      const helps = [flags.get(usage)?.description ?? [], `${game}: ${help}`].flat();
      const flag = new Option(usage, helps.join('; '));
      flags.set(usage, isNumber ? flag.argParser(wholeNumber(0)) : flag);
    }
  }
  return [...flags.values()];
}

const GAME_FLAGS = gameFlags();

function parseBot(name: string): string {
  if (BUILT_IN_BOTS.includes(name) || statSync(name, { throwIfNoEntry: false })?.isFile())
    return name;
  throw new InvalidArgumentError(
    /[./\\]/.test(name)
      ? `There is no file ${resolve(name)}.`
      : `The bots are ${BUILT_IN_BOTS.join(', ')}, or a file such as ./my-bot.js.`,
  );
}

const parseBots = (list: string) => list.split(',').map((name) => parseBot(name.trim()));

function readTable(flags: ArenaFlags) {
  const { game, players, bot } = flags;
  const given = GAME_FLAGS.filter((flag) => flags[flag.attributeName()] !== undefined);
  const asked = Object.fromEntries(
    given.map((flag) => [flag.attributeName(), flags[flag.attributeName()]]),
  );
  const setup = parseSetup(findGame(game)!.rules, players, asked);
  if (setup.error !== undefined) throw new Error(setup.error);
  const { options } = setup.value;
  const foreign = given.find((flag) => !(flag.attributeName() in options));
  if (foreign) throw new Error(`${game} has no ${foreign.long}.`);
  if (bot.length !== 1 && bot.length !== players) {
    throw new Error(`--bot names ${bot.length} bots for ${players} players.`);
  }
  const bots = bot.length === 1 ? Array<string>(players).fill(bot[0]) : bot;
  if (flags.partner && !(isBotLevel(bots[0]) && bots.slice(1).some(isBotLevel))) {
    throw new Error(
      `--partner needs ${BOT_LEVELS.join(' or ')} in the first seat, and in another.`,
    );
  }
  if (flags.talk && !flags.partner) throw new Error('Bots talk only beside a --partner.');
  return { options, bots };
}

function describe({ games, wins, interval, losses, msPerTurn, talk }: Standings): string {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const lost = Object.entries(losses).map(([reason, count]) => `${count} on ${reason}`);
  return [
    `Won ${wins} of ${games}: ${percent(wins / games)}`,
    `95% interval: ${interval.map(percent).join(' to ')}`,
    `Lost: ${lost.join(', ') || 'none'}`,
    `Thinking: ${msPerTurn.toFixed(1)} ms a turn`,
    ...(talk ? [describeReport(talk)] : []),
  ].join('\n');
}

async function runArena(flags: ArenaFlags, workerFile: URL): Promise<void> {
  const { game, players, bot, games, seed, jobs, budget, partner, talk: printsTalk } = flags;
  const table = readTable(flags);
  if (partner === 'scripted')
    Object.assign(table.options, (await GAME_BOTS[game].loadPartner()).options);
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {wins} won, {eta_formatted} left',
    clearOnComplete: true,
  });
  let wins = 0;
  function onGame({ outcome, talk }: GameResult, number: number): void {
    bar.increment({ wins: (wins += Number(outcome.won)) });
    if (printsTalk) console.log([`Game ${number}`, ...talk!.transcript, ''].join('\n'));
  }
  if (!printsTalk) bar.start(games, 0, { wins });
  const cpuBefore = process.cpuUsage();
  const standings = await runTournament({
    ...table,
    ...{ game, games, jobs, budget, workerFile, seed: String(seed), recordsFolder: flags.records },
    ...{ partner, printsTalk, onGame },
  }).finally(() => bar.stop());

  // Unlike the clock, processor time does not grow when the machine is busy.
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuMsPerTurn = Math.round((user + system) / 100 / standings.turns) / 10;
  const line = {
    game,
    players,
    ...table.options,
    bot: bot.join(),
    partner,
    seed,
    ...standings,
    cpuMsPerTurn,
  };
  console.log(flags.json ? printable(JSON.stringify(line)) : describe(standings));
}

export function arenaCommand(workerFile: URL) {
  const arena = new Command('arena')
    .description('let bots play many games with random roles, and report how often they win')
    .addOption(
      new Option('--game <name>', 'the game')
        .choices(GAMES.map(({ rules }) => rules.name))
        .default(GAMES[0].rules.name),
    )
    .option('--players <count>', 'seats at the table', wholeNumber(1), 2);
  for (const flag of GAME_FLAGS) arena.addOption(flag);
  return arena
    .option(
      '--bot <names>',
      `one of ${BUILT_IN_BOTS.join(', ')} or a ./file.js of your own; or one for each seat, with commas`,
      parseBots,
      [BOT_LEVELS[0]],
    )
    .option('--games <count>', 'games to play', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0), 1)
    .addOption(jobsOption())
    .option('--budget <iterations>', 'search iterations for one decision', wholeNumber(1))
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
      runArena(flags, workerFile).catch((error: Error) => command.error(`error: ${error.message}`)),
    );
}
