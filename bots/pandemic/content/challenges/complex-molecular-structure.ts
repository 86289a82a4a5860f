import { At } from '../../model/layout';
import type { StrainBot } from '../types';

export const complexMolecularStructure: StrainBot = {
  lasts: true,
  effect(position, strain) {
    position[At.ExtraCards + strain] = 1;
  },
};
