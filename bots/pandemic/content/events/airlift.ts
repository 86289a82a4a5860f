import { using, withInputs } from '../../model/errand';
import { At, Count } from '../../model/layout';
import { isOffLimits, mayLeave } from '../../model/position';
import type { EventBot } from '../types';

const PLAY = using('airlift');

export const airlift: EventBot = {
  worth: 0.068,
  isRoute: true,
  effect(position, pawn, to) {
    position[At.Pawn + pawn] = to;
  },
  listErrands(position, list) {
    for (let to = 0; to < Count.Cities; to++) {
      if (!list.isTarget(to)) continue;
      for (let pawn = 0; pawn < position[At.Seats]; pawn++) {
        if (position[At.Pawn + pawn] === to || isOffLimits(position, pawn)) continue;
        if (mayLeave(position, pawn) && list.isWantedAt(position, pawn, to))
          list.add(PLAY | withInputs(pawn, to));
      }
    }
  },
};
