import { firstBit } from '../../model/cards';
import { removeCubes } from '../../model/cubes';
import { At, type Position } from '../../model/layout';
import { cubesAt, isCured } from '../../model/position';
import type { RoleBot } from '../types';

function clearCuredCubes(position: Position, seat: number): void {
  const city = position[At.Pawn + seat];
  if (position[At.Cubes + city] === 0) return;
  for (let colors = position[At.Cured]; colors; colors &= colors - 1) {
    const color = firstBit(colors);
    removeCubes(position, city, color, cubesAt(position, city, color));
  }
}

export const medic: RoleBot = {
  worth: 0.2,
  blocks: (position, seat, city, color) =>
    position[At.Pawn + seat] === city && isCured(position, color),
  onArrive: clearCuredCubes,
  onCure: clearCuredCubes,
  onAssign: clearCuredCubes,
  clears: (position) => position[At.Cured],
  defendsCities: true,
};
