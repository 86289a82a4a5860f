// How the last game was set up, so that the same family need not fill in the form again.
import * as z from 'zod/mini';
import type { GameUi } from '../../ui';
import { Stored } from '../../ui/stored';
import { rememberTable } from '../parts/last-table';
import { defaultsOf, offeredOptions, seatCounts, type Options } from '../parts/settings';
import { rememberedName } from '../stored-name';
import { localSeatSchema } from './restore';
import type { LocalSeat } from './save';

const storedSeats = new Stored<LocalSeat[] | null>('localSeats', z.array(localSeatSchema), null);
const storedOptions = (game: GameUi) =>
  new Stored(`localOptions.${game.name}`, z.record(z.string(), z.unknown()), {});

/** A value that the game no longer offers gives way to the default. */
export const lastOptions = (game: GameUi): Options => ({
  ...defaultsOf(game),
  randomRoles: true,
  hints: true,
  ...offeredOptions(game, storedOptions(game).read()),
});

/** All games share the seats, so there may be more than this one has room for. */
export function lastSeats(game: GameUi): LocalSeat[] {
  const seats = storedSeats.read() ?? [{ name: rememberedName() }];
  const fits = (players: number) =>
    players <= seats.length && !game.conflictIn?.({ ...lastOptions(game), players });
  const length = seatCounts(game).findLast(fits) ?? game.seats.min;
  return Array.from({ length }, (_, seat) => seats[seat] ?? {});
}

export function rememberGame(game: GameUi, seats: LocalSeat[], options: Options): void {
  storedSeats.write(seats);
  storedOptions(game).write(options);
  const botLevel = seats.find(({ bot }) => bot)?.bot;
  rememberTable(game, { ...options, botLevel, players: seats.length });
}
