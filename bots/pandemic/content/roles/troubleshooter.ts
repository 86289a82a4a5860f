import { INFECTION_RATES } from '../../../../src/games/pandemic/rules';
import { lookAtTop, stackInOrder } from '../../model/decks';
import { At } from '../../model/layout';
import { infectionRate } from '../../model/position';
import type { RoleBot } from '../types';

const shown = new Int8Array(Math.max(...INFECTION_RATES));

export const troubleshooter: RoleBot = {
  worth: 0,
  keepsDirectFare: true,
  onTurnBegin(position, source) {
    const flips = position[At.SkipsInfection] ? 0 : infectionRate(position);
    stackInOrder(position, shown, lookAtTop(position, source, shown, flips));
  },
};
