import { At } from '../../model/layout';
import type { StrainBot } from '../types';

export const chronicEffect: StrainBot = {
  lasts: true,
  effect(position) {
    position[At.StrainCubes] = 1;
  },
};
