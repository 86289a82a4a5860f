// How the last game was set up, so that the same family need not fill in the form again.
import * as z from 'zod/mini';
import type { GameUi, OptionValue } from '../../ui';
import { Stored } from '../../ui/stored';
import { defaultsOf, settingsOf } from '../parts/settings';
import { rememberedName } from '../stored-name';
import { localSeatSchema } from './restore';
import type { LocalSeat } from './save';

type Options = Record<string, OptionValue>;

const storedSeats = new Stored<LocalSeat[] | null>('localSeats', z.array(localSeatSchema), null);
const storedOptions = (game: GameUi) =>
  new Stored(`localOptions.${game.name}`, z.record(z.string(), z.unknown()), {});

export function lastSeats({ seats: { min, max } }: GameUi): LocalSeat[] {
  const seats = storedSeats.read() ?? [{ name: rememberedName() }];
  const length = Math.min(max, Math.max(min, seats.length));
  return Array.from({ length }, (_, seat) => seats[seat] ?? {});
}

/** A value that the game no longer offers gives way to the default. */
export function lastOptions(game: GameUi): Options {
  const stored = storedOptions(game).read();
  const options: Options = { ...defaultsOf(game), randomRoles: true, hints: true };
  for (const { key, values } of settingsOf(game)) {
    const { success, data } = z.literal(values).safeParse(stored[key]);
    if (success) options[key] = data;
  }
  return options;
}

export function rememberGame(game: GameUi, seats: LocalSeat[], options: Options): void {
  storedSeats.write(seats);
  storedOptions(game).write(options);
}
