// Who played last time, so that the same family need not type their names again.
import { z } from 'zod';
import { readStored, writeIfRoom } from '../../ui/stored';
import { rememberedName } from '../memory';
import { localSeatSchema } from './restore';
import type { LocalSeat } from './save';

const KEY = 'localSeats';

export function lastCompany({ min, max }: { min: number; max: number }): LocalSeat[] {
  const seats = z.array(localSeatSchema).safeParse(readStored(KEY)).data ?? [
    { name: rememberedName() },
  ];
  const length = Math.min(max, Math.max(min, seats.length));
  return Array.from({ length }, (_, seat) => seats[seat] ?? {});
}

export const rememberCompany = (seats: LocalSeat[]) => writeIfRoom(KEY, seats);
