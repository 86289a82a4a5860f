import type { TFunction } from 'i18next';
import { BOT_NAMES } from '../../../bots/types';
import type { Lineup, Seat } from '../../games/core';
import type { HeldScreen, OwnSeat, TableInfo, TableSeat } from '../../protocol';
import type { GameUi, SeatInfo } from '../../ui';
import type { HeldSeat } from '../memory';
import { namesIn } from './credits';

/** A table, and this browser's place at it. */
export interface Sitting {
  game: GameUi;
  table: TableInfo;
  seats: SeatInfo[];
  /** All three are `null` for a spectator. */
  held: HeldSeat | null;
  seat: Seat | null;
  own: OwnSeat | null;
  hidesHands: boolean;
  /** This is a big screen, which only watches. */
  isScreen: boolean;
  /** Only on the screen that opened the table. */
  screen: HeldScreen | null;
}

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
export const isPersons = ({ name, bot, standInAt }: TableSeat) =>
  name !== null && (!bot || standInAt !== undefined);

/** The person who holds a seat, or who left it and may take it back. */
export const ownerOf = (seat: TableSeat) => (isPersons(seat) ? seat.name! : seat.leftBy);

export const emptySeats = (seats: SeatInfo[]): Seat[] =>
  seats.flatMap(({ kind }, seat) => (kind === 'empty' ? [seat] : []));
