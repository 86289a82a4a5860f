// What this browser remembers: the player's name, and the seats that it holds.
import { useMemo } from 'react';
import type { SeatProof } from '../protocol';
import { readStored, useStored, writeStored } from '../ui/stored';

export interface HeldSeat extends SeatProof {
  matchID: string;
}

const MOST_SEATS = 200;

const isHeldSeat = (seat: Partial<HeldSeat> | null): seat is HeldSeat =>
  [seat?.matchID, seat?.playerID, seat?.credentials].every((field) => typeof field === 'string');

const toSeats = (stored: unknown) => (Array.isArray(stored) ? stored.filter(isHeldSeat) : []);

const seatsBesides = (matchID: string) =>
  toSeats(readStored('seats')).filter((seat) => seat.matchID !== matchID);

export const rememberSeat = ({ matchID, playerID, credentials }: HeldSeat) =>
  writeStored(
    'seats',
    [{ matchID, playerID, credentials }, ...seatsBesides(matchID)].slice(0, MOST_SEATS),
  );

export const forgetSeat = (matchID: string) => writeStored('seats', seatsBesides(matchID));

/** Newest first. */
export function useHeldSeats(): HeldSeat[] {
  const stored = useStored('seats');
  return useMemo(() => toSeats(stored), [stored]);
}

export function rememberedName(): string {
  const name = readStored('name');
  return typeof name === 'string' ? name : '';
}

export const rememberName = (name: string) => writeStored('name', name);
