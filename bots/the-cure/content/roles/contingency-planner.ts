import { fieldOf } from '../../model/pieces';
import { At, shift } from '../../model/position';
import type { RoleBot } from '../types';

export const contingencyPlanner: RoleBot = {
  moves: {
    cross: {
      toRemove: (color, source) => [color, source],
      effect: (position, [color, source]) =>
        shift(position, fieldOf(position, source, color), At.Cdc + color),
    },
  },
};
