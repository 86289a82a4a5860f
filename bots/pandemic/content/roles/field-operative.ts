import { removeCubes } from '../../model/cubes';
import { cityOf, usingPower } from '../../model/errand';
import { At, type Position } from '../../model/layout';
import { SPECIMENS_FOR_CURE } from '../../model/numbers';
import { cubesAt, hasUsedPower, isCured, usePower } from '../../model/position';
import type { MoveBot, RoleBot } from '../types';

const collect: MoveBot = {
  listJobs(position, journey, list) {
    if (hasUsedPower(position)) return;
    for (let color = 0; color < position[At.Colors]; color++) {
      const isWanted =
        !isCured(position, color) && position[At.Specimens + color] < SPECIMENS_FOR_CURE;
      if (isWanted && cubesAt(position, cityOf(journey), color) > 0)
        list.add(journey | usingPower(color));
    }
  },
  effect(position, color) {
    removeCubes(position, position[At.Pawn + position[At.Current]], color, 1);
    position[At.Specimens + color]++;
    usePower(position);
  },
  deed: (_move, city) => ({ type: 'collected', city }),
};

/** Counts the colors of which he has at least `least` specimens. */
const colorsWith = (least: number) => (position: Position) => {
  let colors = 0;
  for (let color = 0; color < position[At.Colors]; color++) {
    if (position[At.Specimens + color] >= least) colors++;
  }
  return colors;
};

export const fieldOperative: RoleBot = {
  worth: 0.05,
  hasUsedPower: (view) => view.usedCollect,
  keepsSpecimens: true,
  moves: { collect },
  features: { one: colorsWith(1), two: colorsWith(2), three: colorsWith(SPECIMENS_FOR_CURE) },
};
