import { using, withInputs } from '../../model/errand';
import { At, Count } from '../../model/layout';
import { LINK_COUNT } from '../../model/map';
import { hasPawn } from '../../model/position';
import { buildStation, stationToMove } from '../../model/stations';
import type { EventBot } from '../types';

const PLAY = using('governmentGrant');
const HUB_LINKS = 5;

export const governmentGrant: EventBot = {
  worth: 0.1,
  effect: (position, from, to) => buildStation(position, to, from),
  /** The sites are the pawns' cities, and well-linked cities far from a station. */
  listErrands(position, list) {
    for (let to = 0; to < Count.Cities; to++) {
      const gap = position[At.ToStation + to];
      const isRemoteHub = gap > 2 && LINK_COUNT[to] >= HUB_LINKS;
      if (gap > 0 && (isRemoteHub || hasPawn(position, to))) {
        list.add(PLAY | withInputs(stationToMove(position, to), to));
      }
    }
  },
};
