import { removeCubes } from '../../model/cubes';
import { At } from '../../model/layout';
import { cubesAt } from '../../model/position';
import type { RoleBot } from '../types';

export const containmentSpecialist: RoleBot = {
  worth: 0.05,
  onArrive(position, seat) {
    const city = position[At.Pawn + seat];
    for (let color = 0; color < position[At.Colors]; color++) {
      if (cubesAt(position, city, color) > 1) removeCubes(position, city, color, 1);
    }
  },
  cubesSwept(position, city) {
    let cubes = 0;
    for (let color = 0; color < position[At.Colors]; color++) {
      if (cubesAt(position, city, color) > 1) cubes++;
    }
    return cubes;
  },
  defendsCities: true,
};
