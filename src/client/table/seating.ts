import type { TFunction } from 'i18next';
import { BOT_NAMES } from '../../../bots/types';
import type { Lineup, Seat } from '../../games/core';
import type { TableInfo, TableSeat } from '../../protocol';
import type { SeatInfo } from '../../ui';
import { namesIn } from './attribution';

/** The table's seats, as the server would note them with a move. */
export function lineupAt({ seats }: Pick<TableInfo, 'seats'>): Lineup {
  return {
    names: seats.map(({ name, bot }, seat) => (bot ? BOT_NAMES[seat] : name)),
    standInFor: seats.map((seat) => (seat.bot ? ownerOf(seat) : undefined)),
  };
}

export function describeSeats(t: TFunction, table: Pick<TableInfo, 'seats'>): SeatInfo[] {
  const names = namesIn(t, lineupAt(table));
  return table.seats.map(({ name, bot, connected }, seat) => {
    if (name === null) return { name: names[seat], kind: 'empty', connected: false };
    return { name: names[seat], kind: bot ? 'bot' : 'person', connected };
  });
}

/** A person holds it, even if a bot is standing in. */
export const isHeldByPerson = ({ name, bot, standInAt }: TableSeat) =>
  name !== null && (!bot || standInAt !== undefined);

/** The person who holds a seat, or who left it and may take it back. */
export const ownerOf = (seat: TableSeat) => (isHeldByPerson(seat) ? seat.name! : seat.leftBy);

export const emptySeats = (seats: SeatInfo[]): Seat[] =>
  seats.flatMap(({ kind }, seat) => (kind === 'empty' ? [seat] : []));
