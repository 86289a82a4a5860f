import { using } from '../../model/errand';
import { At } from '../../model/layout';
import { refreshOdds } from '../../model/odds';
import { beforeInfection } from '../before-infection';
import type { EventBot } from '../types';

export const oneQuietNight: EventBot = {
  worth: 0.097,
  allows: (position) => !position[At.SkipsInfection],
  effect(position) {
    position[At.SkipsInfection] = 1;
    refreshOdds(position);
  },
  defense: beforeInfection(using('oneQuietNight'), 0.96),
};
