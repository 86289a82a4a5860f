// Whom a table waits for and how long, as My games and the table itself say it.
import type { TFunction } from 'i18next';
import type { Seat } from '../games/core';
import type { TableInfo } from '../protocol';
import type { Pause } from '../slow-protocol';
import { describeSeats } from './table/seating';
import { sayTimeLeft } from './time';

/** A pause ends by itself, and the server sends no word of that. */
export const pauseAt = ({ slow }: TableInfo, now: number): Pause | undefined =>
  slow?.pause && now < slow.pause.until ? slow.pause : undefined;

export const sayClock = (t: TFunction, dueAt: number, now: number): string =>
  now < dueAt ? t('clock.left', { time: sayTimeLeft(dueAt - now) }) : t('clock.up');

/** With no seat to name, the game waits for the holder of an untold event. */
export function sayAwaited(t: TFunction, table: TableInfo, awaited: Seat[]): string {
  const seats = describeSeats(t, table);
  const names = awaited.map((seat) => seats[seat].name);
  return names.length > 0 ? t('clock.waiting', { names }) : t('clock.unnamed');
}
