import { COLORS } from '../../../../src/games/the-cure/rules';
import { threatOf } from '../../model/heuristics';
import { At, type Position } from '../../model/position';
import type { EventBot } from '../types';

/** The drawn color that threatens most. Of equals, the first in the order of `COLORS`. */
const colorToPutBack = (position: Position, drawn: number[]) =>
  drawn.toSorted((a, b) => threatOf(position, b) - threatOf(position, a) || a - b)[0];

export const earlyWarning: EventBot = {
  timing: 'last',
  options: () => [[]],
  onDraw(position, drawn) {
    const color = colorToPutBack(position, drawn);
    drawn.splice(drawn.indexOf(color), 1);
    position[At.Bag + color]++;
  },
  steps: {
    putBack(position, view) {
      const drawn = view.draw!.colors.map((color) => COLORS.indexOf(color));
      return { name: 'putBack', color: COLORS[colorToPutBack(position, drawn)] };
    },
  },
};
