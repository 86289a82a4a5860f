import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError, Option } from 'commander';
import { ENTRANTS, type Entrant } from '../../bots/arena/entrants';
import { runTournament } from '../../bots/arena/run';
import type { Standings } from '../../bots/arena/standings';
import { BOT_LEVELS } from '../../bots/types';
import { findGame, GAMES } from '../games';
import { parseSetup } from '../games/core';
import { printable } from '../games/core/printable';
import { jobsOption, wholeNumber } from './arguments';

const MOST_GAMES = 1_000_000;

interface ArenaFlags {
  game: string;
  players: number;
  epidemics?: number;
  difficulty?: string;
  bot: Entrant[];
  games: number;
  seed: number;
  jobs: number;
  budget?: number;
  records?: string;
  json: boolean;
}

function parseEntrant(name: string): Entrant {
  if (ENTRANTS.includes(name) || statSync(name, { throwIfNoEntry: false })?.isFile()) return name;
  throw new InvalidArgumentError(
    /[./\\]/.test(name)
      ? `There is no file ${resolve(name)}.`
      : `The bots are ${ENTRANTS.join(', ')}, or a file such as ./my-bot.js.`,
  );
}

const parseEntrants = (list: string) => list.split(',').map((name) => parseEntrant(name.trim()));

function readTable({ game, players, bot, epidemics, difficulty }: ArenaFlags) {
  const asked = { epidemics, difficulty };
  const setup = parseSetup(findGame(game)!.rules, players, asked);
  if (setup.error !== undefined) throw new Error(setup.error);
  const { options } = setup.value;
  for (const [flag, value] of Object.entries(asked)) {
    if (value !== undefined && !(flag in options)) throw new Error(`${game} has no --${flag}.`);
  }
  if (bot.length !== 1 && bot.length !== players) {
    throw new Error(`--bot names ${bot.length} bots for ${players} players.`);
  }
  return { options, entrants: bot.length === 1 ? Array<Entrant>(players).fill(bot[0]) : bot };
}

function describe({ games, wins, interval, losses, msPerTurn }: Standings): string {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const lost = Object.entries(losses).map(([reason, count]) => `${count} on ${reason}`);
  return [
    `Won ${wins} of ${games}: ${percent(wins / games)}`,
    `95% interval: ${interval.map(percent).join(' to ')}`,
    `Lost: ${lost.join(', ') || 'none'}`,
    `Thinking: ${msPerTurn.toFixed(1)} ms a turn`,
  ].join('\n');
}

async function runArena(flags: ArenaFlags, workerFile: URL): Promise<void> {
  const { game, players, bot, games, seed, jobs, budget } = flags;
  const table = readTable(flags);
  const bar = new SingleBar({
    format: '{bar} {value}/{total} games, {wins} won, {eta_formatted} left',
    clearOnComplete: true,
  });
  let wins = 0;
  bar.start(games, 0, { wins });
  const cpuBefore = process.cpuUsage();
  const standings = await runTournament({
    ...table,
    ...{ game, games, jobs, budget, workerFile, seed: String(seed), recordsFolder: flags.records },
    onGame: ({ outcome }) => bar.increment({ wins: (wins += Number(outcome.won)) }),
  }).finally(() => bar.stop());

  // Unlike the clock, processor time does not grow when the machine is busy.
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuMsPerTurn = Math.round((user + system) / 100 / standings.turns) / 10;
  const line = {
    game,
    players,
    ...table.options,
    bot: bot.join(),
    seed,
    ...standings,
    cpuMsPerTurn,
  };
  console.log(flags.json ? printable(JSON.stringify(line)) : describe(standings));
}

export const arenaCommand = (workerFile: URL) =>
  new Command('arena')
    .description('let bots play many games with random roles, and report how often they win')
    .addOption(
      new Option('--game <name>', 'the game')
        .choices(GAMES.map(({ rules }) => rules.name))
        .default(GAMES[0].rules.name),
    )
    .option('--players <count>', 'seats at the table', wholeNumber(1), 2)
    .option('--epidemics <count>', 'pandemic: 4, 5 or 6', wholeNumber(0))
    .option('--difficulty <level>', 'the-cure: introductory, standard or heroic')
    .option(
      '--bot <names>',
      `one of ${ENTRANTS.join(', ')} or a ./file.js of your own; or one for each seat, with commas`,
      parseEntrants,
      [BOT_LEVELS[0]],
    )
    .option('--games <count>', 'games to play', wholeNumber(1, MOST_GAMES), 100)
    .option('--seed <number>', 'the same seed gives the same games', wholeNumber(0), 1)
    .addOption(jobsOption())
    .option('--budget <iterations>', 'search iterations for one decision', wholeNumber(1))
    .option('--records <folder>', 'keep the record of each game here')
    .option('--json', 'print one line of JSON', false)
    .action((flags: ArenaFlags, command: Command) =>
      runArena(flags, workerFile).catch((error: Error) => command.error(`error: ${error.message}`)),
    );
