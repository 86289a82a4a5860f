import { bitsOf } from '../../model/cubes';
import { At } from '../../model/layout';
import type { StrainBot } from '../types';

export const governmentInterference: StrainBot = {
  lasts: true,
  effect(position, strain) {
    position[At.HoldingCubes] = bitsOf(strain);
  },
};
