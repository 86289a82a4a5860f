import { SUIT } from '../../model/cards';
import { checkEradication } from '../../model/cubes';
import { infect } from '../../model/disease';
import { At, Count, Layer } from '../../model/layout';
import { isEradicated } from '../../model/position';
import type { StrainBot } from '../types';

export const hiddenPocket: StrainBot = {
  effect(position, strain) {
    if (!isEradicated(position, strain)) return;
    for (let city = 0; city < Count.Cities; city++) {
      if (SUIT[city] !== strain || position[At.Layer + city] !== Layer.Discarded) continue;
      position[At.Eradicated] &= ~(1 << strain);
      infect(position, city, strain, 1);
    }
    // Roles may have protected every one of them.
    checkEradication(position, strain);
  },
};
