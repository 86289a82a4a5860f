import { firstCard } from '../../model/cards';
import { using, withInputs } from '../../model/errand';
import { At, Count } from '../../model/layout';
import { cardsToCure } from '../../model/numbers';
import { countOf, isOffLimits, isOnlyPurpleLeft, recover } from '../../model/position';
import type { EventBot } from '../types';

const PLAY = using('reexaminedResearch');
/** A hand that lacks more cards than this for a cure is not worth the event. */
const MOST_LACKING = 2;

export const reexaminedResearch: EventBot = {
  worth: 0.4,
  effect: recover,
  listErrands(position, list) {
    for (let seat = 0; seat < position[At.Seats]; seat++) {
      if (isOffLimits(position, seat)) continue;
      for (let color = 0; color < Count.CityColors; color++) {
        const lacking = cardsToCure(position, seat, color) - countOf(position, seat, color);
        let cards = position[At.Discards + color];
        if (isOnlyPurpleLeft(position)) cards &= position[At.PurpleCities + color];
        else if (lacking > MOST_LACKING) continue;
        for (cards = list.worthPassing(position, color, cards); cards; cards &= cards - 1) {
          list.add(PLAY | withInputs(seat, firstCard(color, cards)));
        }
      }
    }
  },
};
