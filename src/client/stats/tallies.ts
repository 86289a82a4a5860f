// What this browser remembers of finished games. The home page loads this.
import * as z from 'zod/mini';
import { rowsOf, Stored } from '../../ui/stored';
import { noteStatsChange } from '../person/stored-person';

const tallySchema = z
  .object({
    game: z.string(),
    /** The value of the game's first option, as text. */
    difficulty: z.string(),
    /** The keys of the add-ons that were on. Absent for the base game. */
    addOns: z.optional(z.array(z.string())),
    /** Sorted. There are several when more than one seat was played on this device. */
    roles: z.array(z.string()),
    games: z.int(),
    wins: z.int(),
  })
  .check(z.refine(({ games, wins }) => games > 0 && wins >= 0 && wins <= games));

/** The games that were played in one way. */
export type Tally = z.infer<typeof tallySchema>;

const statsSchema = z.object({
  tallies: z.catch(rowsOf(tallySchema), () => []),
  /** The ids of the latest games in `tallies`, newest first. */
  counted: z.catch(rowsOf(z.string()), () => []),
});

export const storedStats = new Stored('stats', statsSchema, { tallies: [], counted: [] });

export interface FinishedGame extends Pick<Tally, 'game' | 'difficulty' | 'addOns' | 'roles'> {
  id: string;
  won: boolean;
}

/** Far more than the tables and saves that a browser keeps, from which a game could come again. */
const MOST_COUNTED = 2000;

/** Does nothing for a game that has been counted before. */
export function countGame({ id, won, game, difficulty, addOns, roles }: FinishedGame): void {
  const { tallies, counted } = storedStats.read();
  if (counted.includes(id)) return;
  const way = { game, difficulty, ...(addOns?.length && { addOns }), roles: roles.toSorted() };
  const keyOf = (tally: typeof way) =>
    [tally.game, tally.difficulty, tally.addOns, tally.roles].join('|');
  const known = tallies.find((tally) => keyOf(tally) === keyOf(way));
  const { games = 0, wins = 0 } = known ?? {};
  const tally = { ...known, ...way, games: games + 1, wins: wins + Number(won) };
  storedStats.write({
    tallies: known ? tallies.with(tallies.indexOf(known), tally) : [...tallies, tally],
    counted: [id, ...counted].slice(0, MOST_COUNTED),
  });
  noteStatsChange({ tallies: [{ ...way, games: 1, wins: Number(won) }], counted: [id] });
}

/** The ids stay, or the finished games that are still listed would all be counted again. */
export const clearTallies = () => storedStats.write({ ...storedStats.read(), tallies: [] });
