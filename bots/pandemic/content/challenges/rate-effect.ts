import { At } from '../../model/layout';
import type { StrainBot } from '../types';

export const rateEffect: StrainBot = {
  lasts: true,
  effect(position) {
    position[At.StrainFlips] = 1;
  },
};
