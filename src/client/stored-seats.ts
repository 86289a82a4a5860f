// The seats at online tables that this browser holds.
import { useMemo } from 'react';
import type { HeldSeat } from '../protocol';
import { readStored, useStored, writeStored } from '../ui/stored';

export interface RememberedSeat extends HeldSeat {
  /** Not held now, but there for the taking: given up in mid-game, or kept in a rematch. */
  left?: boolean;
  /** With `left`: a rematch keeps it. */
  isInvited?: boolean;
}

const MOST_SEATS = 200;

const isHeldSeat = (seat: Partial<HeldSeat> | null): seat is HeldSeat =>
  [seat?.matchID, seat?.playerID, seat?.credentials].every((field) => typeof field === 'string');

const toSeats = (stored: unknown): RememberedSeat[] =>
  Array.isArray(stored) ? stored.filter(isHeldSeat) : [];

/** Newest first. */
export const rememberedSeats = () => toSeats(readStored('seats'));

const seatsBesides = (matchID: string) =>
  rememberedSeats().filter((seat) => seat.matchID !== matchID);

export const rememberSeat = ({ matchID, playerID, credentials, left, isInvited }: RememberedSeat) =>
  writeStored(
    'seats',
    [{ matchID, playerID, credentials, left, isInvited }, ...seatsBesides(matchID)].slice(
      0,
      MOST_SEATS,
    ),
  );

export const forgetSeat = (matchID: string) => writeStored('seats', seatsBesides(matchID));

export function useRememberedSeat(matchID: string | null): RememberedSeat | undefined {
  const stored = useStored('seats');
  return useMemo(() => toSeats(stored).find((seat) => seat.matchID === matchID), [stored, matchID]);
}
