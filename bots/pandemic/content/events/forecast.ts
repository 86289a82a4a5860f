import { combinations } from '../../../../src/games/core/lists';
import { FORECAST_CARDS } from '../../../../src/games/pandemic/content/events/forecast';
import { CITIES } from '../../../../src/games/pandemic/rules';
import { flipInfectionCard, topLayer } from '../../model/decks';
import { using } from '../../model/errand';
import { At, NONE, type Position } from '../../model/layout';
import { refreshOdds } from '../../model/odds';
import { rateAfter } from '../../model/position';
import { beforeInfection } from '../before-infection';
import type { Danger, EventBot } from '../types';

const shown = new Int8Array(FORECAST_CARDS);

/** Sorts the first `count` of `cities` by insertion, which allocates nothing. */
function sortSafestFirst(position: Position, cities: Int8Array, count: number, danger: Danger) {
  for (let sorted = 1; sorted < count; sorted++) {
    const city = cities[sorted];
    const harm = danger(position, city);
    let place = sorted;
    for (; place > 0 && danger(position, cities[place - 1]) > harm; place--) {
      cities[place] = cities[place - 1];
    }
    cities[place] = city;
  }
}

/** Puts the first `count` of `cities` on top of the infection deck, in that order. */
function stackInOrder(position: Position, cities: ArrayLike<number>, count: number): void {
  for (let index = 0; index < count; index++) position[At.Layer + cities[index]] = 0;
  const top = topLayer(position) + count;
  for (let index = 0; index < count; index++) position[At.Layer + cities[index]] = top - index;
}

export const forecast: EventBot = {
  worth: 0.11,
  allows: (position) => topLayer(position) >= 0,
  // Which cards it shows is up to chance, so the whole effect is in `resolve`.
  effect() {},
  resolve(position, source, danger) {
    let count = 0;
    for (; count < FORECAST_CARDS; count++) {
      shown[count] = flipInfectionCard(position, source, 'top');
      if (shown[count] === NONE) break;
    }
    sortSafestFirst(position, shown, count, danger);
    stackInOrder(position, shown, count);
  },
  defense: beforeInfection(using('forecast'), 0.63),
  /** One order for each choice of the cards that the next Infect step flips. */
  followUp(decision, cards, danger) {
    const sorted = Int8Array.from(cards);
    sortSafestFirst(decision, sorted, sorted.length, danger);
    const flips = rateAfter(decision[At.Epidemics]) - decision[At.InfectionsDone];
    return combinations([...sorted], Math.min(flips, cards.length)).map((first) => {
      const order = [...new Set([...first, ...sorted])];
      const after = decision.slice();
      stackInOrder(after, order, order.length);
      refreshOdds(after);
      return { move: { name: 'arrange', cards: order.map((city) => CITIES[city]) }, after };
    });
  },
};
