// The seats at online tables that this browser holds.
import * as z from 'zod/mini';
import type { HeldSeat } from '../protocol';
import { rowsOf, Stored, useStored } from '../ui/stored';

export interface RememberedSeat extends HeldSeat {
  /** The seat is not held now, but may be taken: it was left in mid-game, or a rematch keeps it. */
  left?: boolean;
  /** With `left`: a rematch keeps the seat. */
  isInvited?: boolean;
}

const MOST_SEATS = 200;

export const seatSchema = z.object({
  matchID: z.string(),
  playerID: z.string(),
  credentials: z.string(),
});

/** Newest first. */
export const storedSeats = new Stored<RememberedSeat[]>('seats', rowsOf(seatSchema), []);

/** The tables of those seats whose games are known to be over, the last to end first. */
export const storedEnded = new Stored('seats.ended', rowsOf(z.string()), []);

export function rememberEnded(matchIDs: string[]): void {
  const known = storedEnded.read();
  const added = matchIDs.filter((matchID) => !known.includes(matchID));
  if (added.length > 0) storedEnded.write([...added, ...known].slice(0, MOST_SEATS));
}

const seatsBesides = (matchID: string) =>
  storedSeats.read().filter((seat) => seat.matchID !== matchID);

export function rememberSeat({ matchID, playerID, credentials, left, isInvited }: RememberedSeat) {
  const seat = { matchID, playerID, credentials, left, isInvited };
  storedSeats.write([seat, ...seatsBesides(matchID)].slice(0, MOST_SEATS));
}

/** Adds those at tables where this browser has no seat. */
export function addSeats(seats: RememberedSeat[]): void {
  const known = storedSeats.read();
  const added = seats.filter((seat) => !known.some(({ matchID }) => matchID === seat.matchID));
  if (added.length > 0) storedSeats.write([...added, ...known].slice(0, MOST_SEATS));
}

export const forgetSeat = (matchID: string) => storedSeats.write(seatsBesides(matchID));

export const rememberedSeat = (matchID: string) =>
  storedSeats.read().find((seat) => seat.matchID === matchID);

export const useRememberedSeat = (matchID: string | null) =>
  useStored(storedSeats).find((seat) => seat.matchID === matchID);
