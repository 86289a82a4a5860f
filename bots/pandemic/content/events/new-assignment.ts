import { BIT } from '../../model/cards';
import { using, withInputs } from '../../model/errand';
import { At, Limit, NONE } from '../../model/layout';
import { seatWithRole } from '../../model/position';
import type { EventBot } from '../types';

const PLAY = using('newAssignment');
const ROLES_TO_TRY = 3;

export const newAssignment: EventBot = {
  worth: 0.06,
  opensTurn: true,
  effect(position, seat, role) {
    if (position[At.StoredBy] === seat) {
      position[At.DiscardedEvents] |= BIT[position[At.Stored]];
      position[At.Stored] = position[At.StoredBy] = NONE;
    }
    if (position[At.KeepsSpecimens] & (1 << seat)) {
      position.fill(0, At.Specimens, At.Specimens + Limit.Colors);
    }
    position[At.Role + seat] = role;
  },
  /** A bot changes only its own role. */
  listErrands(position, list) {
    let tried = 0;
    for (const role of list.rolesByWorth) {
      if (seatWithRole(position, role) !== NONE) continue;
      list.add(PLAY | withInputs(position[At.Current], role));
      if (++tried === ROLES_TO_TRY) return;
    }
  },
};
