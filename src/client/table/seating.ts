import type { TFunction } from 'i18next';
import { BOT_NAMES } from '../../../bots/types';
import type { Lineup, Seat } from '../../games/core';
import type { TableInfo, TableSeat } from '../../protocol';
import type { SeatInfo } from '../../ui';

/** The table's seats, as the server would note them with a move. */
export function lineupAt({ seats }: Pick<TableInfo, 'seats'>): Lineup {
  return {
    names: seats.map(({ name, bot }, seat) => (bot ? BOT_NAMES[seat] : name)),
    standInFor: seats.map((seat) => (seat.bot ? ownerOf(seat) : undefined)),
  };
}

/** The seats' names, to show. An empty seat is named by its number, and so are namesakes. */
export function namesIn(t: TFunction, { names, standInFor }: Lineup): string[] {
  return names.map((name, seat) => {
    const number = seat + 1;
    if (name === null) return t('seat', { number });
    const person = standInFor?.[seat];
    if (person !== undefined) return t('seats.standIn', { bot: name, name: person });
    const isShared = names.some((other, index) => index !== seat && other === name);
    return isShared ? t('seats.namesake', { name, number }) : name;
  });
}

export function describeSeats(t: TFunction, table: Pick<TableInfo, 'seats' | 'slow'>): SeatInfo[] {
  const names = namesIn(t, lineupAt(table));
  return table.seats.map(({ name, bot, connected }, seat) => {
    if (name === null) return { name: names[seat], kind: 'empty', connected: false };
    // A board warns of whoever is not connected, which at a slow table is the usual state.
    return {
      name: names[seat],
      kind: bot ? 'bot' : 'person',
      connected: connected || !!table.slow,
    };
  });
}

/** True even while a bot stands in for the person. */
export const isHeldByPerson = ({ name, bot, standInAt }: TableSeat) =>
  name !== null && (!bot || standInAt !== undefined);

/** The person who holds a seat, or who left it and may take it back. */
export const ownerOf = (seat: TableSeat) => (isHeldByPerson(seat) ? seat.name! : seat.leftBy);

export const emptySeats = (seats: SeatInfo[]): Seat[] =>
  seats.flatMap(({ kind }, seat) => (kind === 'empty' ? [seat] : []));
