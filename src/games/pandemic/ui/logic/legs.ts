import type { Seat } from '../../../core';
import { isTravel, pawnMovedBy, type City, type Move, type View } from '../../rules';

export interface Leg {
  pawn: Seat;
  from: City;
  to: City;
  by: string;
}

/** The journeys among `seat`'s moves, each with the city where it starts. */
export function legsOf(view: View, seat: Seat, moves: Move[]): Leg[] {
  const cities = view.players.map(({ city }) => city);
  return moves.filter(isTravel).map((move) => {
    const pawn = pawnMovedBy(seat, move);
    const from = cities[pawn];
    cities[pawn] = move.to;
    return { pawn, from, to: move.to, by: move.name };
  });
}
