import { movePawn } from '../../model/pieces';
import { At } from '../../model/position';
import type { EventBot } from '../types';

export const airlift: EventBot = {
  toTravel: (position, region) => [position[At.Current], region],
  toLift: (pawn, region) => [pawn, region],
  effect: (position, [pawn, region]) => movePawn(position, pawn, region),
};
