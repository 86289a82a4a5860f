import { At, NONE } from '../../model/layout';
import { nearestStation } from '../../model/stations';
import type { RoleBot } from '../types';

export const operationsExpert: RoleBot = {
  read(view, position) {
    if (view.usedOperationsFlight) position[At.UsedPower] = 1;
  },
  flight: {
    origin: (position) =>
      position[At.UsedPower]
        ? NONE
        : nearestStation(position, position[At.Pawn + position[At.Current]]),
    effect(position) {
      position[At.UsedPower] = 1;
    },
    move: (to, card) => ({ name: 'operationsFlight', to, card }),
  },
};
