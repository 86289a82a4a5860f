// How the last game was set up, so that the same family need not fill in the form again.
import { z } from 'zod';
import type { GameUi, OptionValue } from '../../ui';
import { readStored, writeStored } from '../../ui/stored';
import { rememberedName } from '../stored-name';
import { defaultsOf, settingsOf } from '../parts/settings';
import { localSeatSchema } from './restore';
import type { LocalSeat } from './save';

type Options = Record<string, OptionValue>;

const SEATS_KEY = 'localSeats';
const optionsKey = (game: GameUi) => `localOptions.${game.name}`;

export function lastSeats({ seats: { min, max } }: GameUi): LocalSeat[] {
  const seats = z.array(localSeatSchema).safeParse(readStored(SEATS_KEY)).data ?? [
    { name: rememberedName() },
  ];
  const length = Math.min(max, Math.max(min, seats.length));
  return Array.from({ length }, (_, seat) => seats[seat] ?? {});
}

/** A value that the game no longer offers gives way to the default. */
export function lastOptions(game: GameUi): Options {
  const stored = (readStored(optionsKey(game)) ?? {}) as Options;
  const options: Options = { ...defaultsOf(game), randomRoles: true, hints: true };
  for (const { key, values } of settingsOf(game)) {
    if (values.includes(stored[key])) options[key] = stored[key];
  }
  return options;
}

export function rememberGame(game: GameUi, seats: LocalSeat[], options: Options): void {
  writeStored(SEATS_KEY, seats);
  writeStored(optionsKey(game), options);
}
