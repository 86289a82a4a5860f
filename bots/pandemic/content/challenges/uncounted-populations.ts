import { infect } from '../../model/disease';
import { Count } from '../../model/layout';
import { cubesAt } from '../../model/position';
import type { StrainBot } from '../types';

export const uncountedPopulations: StrainBot = {
  effect(position, strain) {
    for (let city = 0; city < Count.Cities; city++) {
      if (cubesAt(position, city, strain) === 1) infect(position, city, strain, 1);
    }
  },
};
