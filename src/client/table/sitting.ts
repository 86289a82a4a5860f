import type { TFunction } from 'i18next';
import type { Seat } from '../../games/core';
import type { HeldScreen, Table, TableSeat } from '../../protocol';
import type { GameUi, SeatInfo } from '../../ui';
import type { HeldSeat } from '../memory';

/** A table, and this browser's place at it. */
export interface Sitting {
  game: GameUi;
  table: Table;
  seats: SeatInfo[];
  /** Both are `null` for a spectator. */
  held: HeldSeat | null;
  seat: Seat | null;
  /** This is a big screen, which only watches. */
  isScreen: boolean;
  /** Only on the screen that opened the table. */
  screen: HeldScreen | null;
}

export function describeSeats(t: TFunction, { seats }: Pick<Table, 'seats'>): SeatInfo[] {
  return seats.map(({ name, bot, connected }, seat) => {
    const number = seat + 1;
    if (name === null) return { name: t('seat', { number }), kind: 'empty', connected: false };
    const isShared = seats.some((other, index) => index !== seat && other.name === name);
    return {
      name: isShared ? t('seats.namesake', { name, number }) : name,
      kind: bot ? 'bot' : 'person',
      connected,
    };
  });
}

/** A person holds it, even if a bot is standing in. */
export const isPersons = ({ name, bot, standInAt }: TableSeat) =>
  name !== null && (!bot || standInAt !== undefined);

export const emptySeats = (seats: SeatInfo[]): Seat[] =>
  seats.flatMap(({ kind }, seat) => (kind === 'empty' ? [seat] : []));
