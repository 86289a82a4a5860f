// The arena's flags that say what is dealt, and who plays it.
import { Option } from 'commander';
import { GAME_BOTS } from '../../bots';
import type { GameSpec } from '../../bots/arena/play-game';
import type { Deals, Side } from '../../bots/arena/run';
import { BOT_LEVELS, isBotLevel } from '../../bots/types';
import { findGame } from '../games';
import { parseSetup } from '../games/core';
import { firstRepeat } from '../games/core/lists';
import { speller } from '../games/core/speller';
import { wholeNumber } from './arguments';

export interface TableFlags {
  game: string;
  players: number;
  roles?: string[];
  games: number;
  seed: number;
  budget?: number;
  versusBudget?: number;
  partner?: GameSpec['partner'];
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

export const GAME_FLAGS = gameFlags();

export const parseRoles = (list: string) => list.split(',').map((role) => role.trim());

/** Finds each role's id, in whichever case and with whichever spaces or hyphens it was typed. */
function readRoles(typed: string[], known: readonly string[], players: number): string[] {
  if (typed.length !== players) {
    throw new Error(`--roles names ${typed.length} roles for ${players} players.`);
  }
  const roles = typed.map(speller(known));
  const unknown = roles.find((role) => !known.includes(role));
  if (unknown !== undefined) {
    throw new Error(`This table has no role "${unknown}". Its roles are ${known.join(', ')}.`);
  }
  const repeated = firstRepeat(roles);
  if (repeated) throw new Error(`--roles names ${repeated} twice.`);
  return roles;
}

export async function readDeals(flags: TableFlags): Promise<Deals> {
  const { game, players, seed, games, partner } = flags;
  const { rules } = findGame(game)!;
  const given = GAME_FLAGS.filter((flag) => flags[flag.attributeName()] !== undefined);
  const asked = Object.fromEntries(
    given.map((flag) => [flag.attributeName(), flags[flag.attributeName()]]),
  );
  const setup = parseSetup(rules, players, asked);
  if (setup.error !== undefined) throw new Error(setup.error);
  const { options } = setup.value;
  const foreign = given.find((flag) => !(flag.attributeName() in options));
  if (foreign) throw new Error(`${game} has no ${foreign.long}.`);
  if (partner === 'scripted') Object.assign(options, (await GAME_BOTS[game].loadPartner()).options);
  const roles = flags.roles && readRoles(flags.roles, rules.rolesFor(options), players);
  return { game, players, options, roles, seed, games };
}

export function readSide(name: Side['name'], named: string[], flags: TableFlags): Side {
  const { players, partner, budget, versusBudget = budget } = flags;
  if (named.length !== 1 && named.length !== players) {
    throw new Error(`--${name} names ${named.length} bots for ${players} players.`);
  }
  const bots = named.length === 1 ? Array<string>(players).fill(named[0]) : named;
  if (partner && !(isBotLevel(bots[0]) && bots.slice(1).some(isBotLevel))) {
    throw new Error(
      `--partner needs ${BOT_LEVELS.join(' or ')} in the first seat, and in another.`,
    );
  }
  return { name, bots, budget: name === 'versus' ? versusBudget : budget };
}
