import { using } from '../../model/errand';
import { At, NONE } from '../../model/layout';
import { refreshOdds } from '../../model/odds';
import { beforeInfection } from '../before-infection';
import type { EventBot } from '../types';

export const commercialTravelBan: EventBot = {
  worth: 0.3,
  read(view, position) {
    position[At.LowRateUntil] = view.travelBan ?? NONE;
  },
  effect(position) {
    position[At.LowRateUntil] = position[At.Current];
    refreshOdds(position);
  },
  staysDiscarded: (position) => position[At.LowRateUntil] !== NONE,
  defense: beforeInfection(using('commercialTravelBan'), 0.4),
};
