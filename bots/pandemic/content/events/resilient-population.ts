import { CITIES } from '../../../../src/games/pandemic/rules';
import { NO_ERRAND, using, withInputs } from '../../model/errand';
import { At, Count, Layer, NONE, Phase, type Position } from '../../model/layout';
import { refreshOdds } from '../../model/odds';
import type { Danger, EventBot } from '../types';

const PLAY = using('resilientPopulation');
const CITIES_TO_SEARCH = 3;

function worstDiscardedCity(position: Position, danger: Danger): number {
  let worst = NONE;
  for (let city = 0; city < Count.Cities; city++) {
    if (position[At.Layer + city] !== Layer.Discarded) continue;
    if (worst === NONE || danger(position, city) > danger(position, worst)) worst = city;
  }
  return worst;
}

export const resilientPopulation: EventBot = {
  worth: 0.3,
  effect(position, city) {
    position[At.Layer + city] = Layer.Gone;
    refreshOdds(position);
  },
  listErrands(position, list, danger) {
    const city = worstDiscardedCity(position, danger);
    if (city !== NONE) list.add(PLAY | withInputs(city));
  },
  // The card is kept until an epidemic is about to put the discards back on the deck.
  defense: {
    habit(position, danger) {
      if (position[At.Phase] !== Phase.Intensify) return NO_ERRAND;
      const city = worstDiscardedCity(position, danger);
      return city !== NONE && danger(position, city) >= 1 ? PLAY | withInputs(city) : NO_ERRAND;
    },
    options(position, danger) {
      if (position[At.Phase] !== Phase.Intensify) return [];
      return [...CITIES.keys()]
        .filter((city) => position[At.Layer + city] === Layer.Discarded)
        .sort((a, b) => danger(position, b) - danger(position, a))
        .slice(0, CITIES_TO_SEARCH)
        .map((city) => PLAY | withInputs(city));
    },
  },
};
