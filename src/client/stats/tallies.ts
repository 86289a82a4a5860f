// What this browser remembers of finished games. The home page loads this, so it stays light.
import { readStored, writeStored } from '../../ui/stored';

/** The games that were played in one way. */
export interface Tally {
  game: string;
  /** The value of the game's first option, as text. */
  difficulty: string;
  /** Sorted. There are several when more than one seat was played on this device. */
  roles: string[];
  games: number;
  wins: number;
}

export interface Stats {
  tallies: Tally[];
  /** The ids of the latest games in `tallies`, newest first. */
  counted: string[];
}

export interface FinishedGame extends Pick<Tally, 'game' | 'difficulty' | 'roles'> {
  id: string;
  won: boolean;
}

export const STATS_KEY = 'stats';

/** Far more than the tables and saves that a browser keeps, from which a game could come again. */
const MOST_COUNTED = 2000;

const isText = (value: unknown) => typeof value === 'string';

function isTally(tally: Partial<Tally> | null): tally is Tally {
  const { game, difficulty, roles, games = 0, wins = -1 } = tally ?? {};
  return (
    Array.isArray(roles) &&
    [game, difficulty, ...roles].every(isText) &&
    [games, wins].every(Number.isSafeInteger) &&
    games >= Math.max(1, wins) &&
    wins >= 0
  );
}

/** A damaged row is left out, and the rest is kept. */
export function toStats(stored: unknown): Stats {
  const { tallies, counted } = (stored ?? {}) as Partial<Stats>;
  return {
    tallies: Array.isArray(tallies) ? tallies.filter(isTally) : [],
    counted: Array.isArray(counted) ? counted.filter(isText) : [],
  };
}

export const readStats = () => toStats(readStored(STATS_KEY));

/** Does nothing for a game that has been counted before. */
export function countGame({ id, won, game, difficulty, roles }: FinishedGame): void {
  const { tallies, counted } = readStats();
  if (counted.includes(id)) return;
  const fresh = { game, difficulty, roles: roles.toSorted(), games: 0, wins: 0 };
  const wayOf = (tally: Tally) => [tally.game, tally.difficulty, ...tally.roles].join();
  const tally = tallies.find((known) => wayOf(known) === wayOf(fresh)) ?? fresh;
  if (tally === fresh) tallies.push(fresh);
  tally.games += 1;
  tally.wins += Number(won);
  writeStored(STATS_KEY, { tallies, counted: [id, ...counted].slice(0, MOST_COUNTED) });
}

/** The ids stay, or the finished games that are still listed would all be counted again. */
export const clearTallies = () => writeStored(STATS_KEY, { ...readStats(), tallies: [] });
