import { At, heldAt, shift } from '../../model/position';
import type { EventBot } from '../types';

export const courier: EventBot = {
  toGive(position, color, to) {
    const from = position[At.Current];
    return [from, to, ...Array<number>(position[heldAt(from, color)]).fill(color)];
  },
  effect(position, [from, to, ...colors]) {
    for (const color of colors) shift(position, heldAt(from, color), heldAt(to, color));
  },
};
