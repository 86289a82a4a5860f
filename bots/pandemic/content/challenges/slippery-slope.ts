import { At } from '../../model/layout';
import type { StrainBot } from '../types';

export const slipperySlope: StrainBot = {
  lasts: true,
  effect(position) {
    position[At.StrainOutbreaks] = 1;
  },
};
