import { infect } from '../../model/disease';
import { Count, PURPLE } from '../../model/layout';
import { cubesAt } from '../../model/position';
import type { MutationBot } from '../types';

export const mutationIntensifies: MutationBot = {
  effect(position) {
    for (let city = 0; city < Count.Cities; city++) {
      if (cubesAt(position, city, PURPLE) === 2) infect(position, city, PURPLE, 1);
    }
  },
};
