import { combinations } from '../../../../src/games/core/lists';
import { FORECAST_CARDS } from '../../../../src/games/pandemic/content/events/forecast';
import { INFECTION_CARDS } from '../../model/cards';
import { lookAtTop, stackInOrder, topLayer } from '../../model/decks';
import { using } from '../../model/errand';
import type { Position } from '../../model/layout';
import { refreshOdds } from '../../model/odds';
import { flipsLeft } from '../../model/position';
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

export const forecast: EventBot = {
  worth: 0.11,
  allows: (position) => topLayer(position) >= 0,
  // Which cards it shows is up to chance, so the whole effect is in `resolve`.
  effect() {},
  resolve(position, source, danger) {
    const count = lookAtTop(position, source, shown, FORECAST_CARDS);
    sortSafestFirst(position, shown, count, danger);
    stackInOrder(position, shown, count);
  },
  defense: beforeInfection(using('forecast'), 0.63),
  /** One order for each choice of the cards that the next Infect step flips. */
  followUp(decision, cards, danger) {
    const sorted = Int8Array.from(cards);
    sortSafestFirst(decision, sorted, sorted.length, danger);
    return combinations([...sorted], Math.min(flipsLeft(decision), cards.length)).map((first) => {
      const order = [...new Set([...first, ...sorted])];
      const after = decision.slice();
      stackInOrder(after, order, order.length);
      refreshOdds(after);
      return {
        move: { name: 'arrange', cards: order.map((card) => INFECTION_CARDS[card]) },
        after,
      };
    });
  },
};
