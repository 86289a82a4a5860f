import type { Seat } from '../../games/core';

interface Seated {
  players: unknown[];
}

/** In the order of play, which ends with `seat`. */
export const everyone = ({ players }: Seated, seat: Seat): Seat[] =>
  players.map((_, index) => (seat + 1 + index) % players.length);

export const teammates = (view: Seated, seat: Seat): Seat[] => everyone(view, seat).slice(0, -1);
