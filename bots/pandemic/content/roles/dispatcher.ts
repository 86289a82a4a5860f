import { At, NONE, type Position } from '../../model/layout';
import { distance } from '../../model/map';
import type { RoleBot } from '../types';

/** The city nearest to `to` in which a pawn other than `pawn` stands. */
function bestRendezvous(position: Position, pawn: number, to: number): number {
  let best = NONE;
  let least = Infinity;
  for (let other = 0; other < position[At.Seats]; other++) {
    if (other === pawn) continue;
    const city = position[At.Pawn + other];
    const actions = distance(position, city, to);
    if (actions >= least) continue;
    best = city;
    least = actions;
  }
  return best;
}

export const dispatcher: RoleBot = {
  worth: 0.1,
  movesAnyPawn: true,
  shortcut: {
    cost: (position, pawn, to) => 1 + distance(position, bestRendezvous(position, pawn, to), to),
    stop: bestRendezvous,
    move: (pawn, to) => ({ name: 'rendezvous', pawn, to }),
  },
};
