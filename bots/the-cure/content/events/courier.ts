import { At, heldAt, shift, type Position } from '../../model/position';
import type { EventBot } from '../types';

const allSamples = (position: Position, color: number, from: number, to: number) => [
  from,
  to,
  ...Array<number>(position[heldAt(from, color)]).fill(color),
];

export const courier: EventBot = {
  toGive: (position, color, to) => allSamples(position, color, position[At.Current], to),
  toFetch: (position, color, from) => allSamples(position, color, from, position[At.Current]),
  effect(position, [from, to, ...colors]) {
    for (const color of colors) shift(position, heldAt(from, color), heldAt(to, color));
  },
};
