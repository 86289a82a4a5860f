import { At } from '../../model/layout';
import type { EventBot } from '../types';

export const specialOrders: EventBot = {
  worth: 0.04,
  opensTurn: true,
  read(view, position) {
    for (const pawn of view.specialOrders) position[At.LentPawns] |= 1 << pawn;
  },
  allows: (position, pawn) =>
    pawn !== position[At.Current] && !(position[At.LentPawns] & (1 << pawn)),
  effect(position, pawn) {
    position[At.LentPawns] |= 1 << pawn;
  },
};
