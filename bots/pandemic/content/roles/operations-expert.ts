import { At, NONE } from '../../model/layout';
import { hasUsedPower, usePower } from '../../model/position';
import { nearestStation } from '../../model/stations';
import type { RoleBot } from '../types';

export const operationsExpert: RoleBot = {
  worth: -0.05,
  hasUsedPower: (view) => view.usedOperationsFlight,
  flight: {
    origin: (position) =>
      hasUsedPower(position)
        ? NONE
        : nearestStation(position, position[At.Pawn + position[At.Current]]),
    effect: usePower,
    move: (to, card) => ({ name: 'operationsFlight', to, card }),
  },
};
