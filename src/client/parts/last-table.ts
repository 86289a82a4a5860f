// The last game that was set up in any form, with which "Play with bots" starts.
import * as z from 'zod/mini';
import type { GameUi, TableChoices } from '../../ui';
import { Stored } from '../../ui/stored';
import { defaultsOf, offeredOptions, seatCounts } from './settings';

/** Besides the game's own options. Roles and the away limit depend on who else is playing. */
const KEPT_SETTINGS = ['botLevel', 'hints'];

const storedTable = (game: GameUi) =>
  new Stored(`lastTable.${game.name}`, z.record(z.string(), z.unknown()), {});

export const isKept = (game: GameUi, key: string): boolean =>
  key in defaultsOf(game) || KEPT_SETTINGS.includes(key);

export function rememberTable(game: GameUi, { players, ...settings }: TableChoices): void {
  const kept = Object.entries(settings).filter(([key]) => isKept(game, key));
  storedTable(game).write({ players, ...Object.fromEntries(kept) });
}

/** `null` for a newcomer, and for a table that the game does not offer. */
export function lastTable(game: GameUi): TableChoices | null {
  const stored = storedTable(game).read();
  const players = seatCounts(game).find((count) => count === stored.players);
  if (!players) return null;
  const choices = { ...defaultsOf(game), ...offeredOptions(game, stored), players };
  return game.conflictIn?.(choices) ? null : choices;
}
