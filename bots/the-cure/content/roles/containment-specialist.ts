import {
  CLUSTER,
  MOST_CONTAINED,
} from '../../../../src/games/the-cure/content/roles/containment-specialist';
import { colorsToClear } from '../../model/heuristics';
import { clearCenter, moveToCenter } from '../../model/pieces';
import { cellOf, Count, currentRegion } from '../../model/position';
import type { RoleBot } from '../types';

export const containmentSpecialist: RoleBot = {
  moves: {
    contain: {
      toClear: (position, sparing) => colorsToClear(position, MOST_CONTAINED, sparing),
      effect: clearCenter,
    },
  },
  onArrive(position) {
    for (let color = 0; color < Count.Colors; color++) {
      const cell = cellOf(currentRegion(position), color);
      if (position[cell] >= CLUSTER) moveToCenter(position, cell);
    }
  },
};
