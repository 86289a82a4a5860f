import type { TFunction } from 'i18next';
import { BOT_NAMES } from '../../../bots/types';
import type { SeatInfo } from '../../ui';
import { describeSeats } from '../table/seating';
import type { LocalSeat } from './save';

export const defaultName = (t: TFunction, { bot }: LocalSeat, seat: number): string =>
  (bot && BOT_NAMES[seat]) || t('seat', { ns: 'client', number: seat + 1 });

/** `t` is of the `client` namespace. */
export const describeLocalSeats = (t: TFunction, seats: LocalSeat[]): SeatInfo[] =>
  describeSeats(t, {
    seats: seats.map((local, seat) => ({
      name: local.name || defaultName(t, local, seat),
      bot: local.bot ?? null,
      connected: true,
    })),
  });
