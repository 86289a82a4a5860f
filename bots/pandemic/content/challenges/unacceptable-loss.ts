import { CUBES_LOST } from '../../../../src/games/pandemic/content/challenges/unacceptable-loss';
import { cubesInSupply } from '../../model/cubes';
import { At } from '../../model/layout';
import type { StrainBot } from '../types';

export const unacceptableLoss: StrainBot = {
  effect(position, strain) {
    const supply = cubesInSupply(position, strain) - position[At.Specimens + strain];
    position[At.CubesInGame + strain] -= Math.min(CUBES_LOST, supply);
  },
};
