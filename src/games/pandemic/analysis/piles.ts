// Works out the player deck from the cards that the table has seen.
import type { Faults } from '../../core/faults';
import {
  CITIES,
  isEvent,
  setOf,
  unseenCards,
  unseenMutationCards,
  unseenStrainCards,
  type Pile,
  type View,
} from '../rules';
import { openingHandSize } from '../rules/setup';

export const epidemicsInGame = (view: View): number =>
  view.playerPiles.reduce((sum, { epidemics }) => sum + epidemics, view.epidemics);

export function eventsDealt({ rules, players }: View): number {
  const { events, eventsPerPlayer } = setOf(rules);
  return eventsPerPlayer ? eventsPerPlayer * players.length : events.length;
}

/** How many cards the deal shuffled the epidemics into. */
function cardsInPiles(view: View): number {
  const { length } = view.players;
  const all = CITIES.length + eventsDealt(view) + setOf(view.rules).mutationCards.length;
  return all - length * openingHandSize(length);
}

/** Since the deal, with the epidemics. */
export function cardsDrawn(view: View): number {
  const left = unseenCards(view).length - view.eventsLeftOut + unseenMutationCards(view).length;
  return cardsInPiles(view) - left + view.epidemics;
}

/** How many cards lay above the pile numbered `pile` after the deal. The larger piles are on top. */
function cardsAbove(view: View, piles: number, pile: number): number {
  const cards = cardsInPiles(view);
  return pile * (Math.floor(cards / piles) + 1) + Math.min(pile, cards % piles);
}

/** What is left of a deal with `piles` epidemics. The view must be free of `pileFaults`. */
export function pilesLeft(view: View, piles: number): Pile[] {
  const drawn = cardsDrawn(view);
  return Array.from({ length: piles }, (_, pile) => ({
    size: cardsAbove(view, piles, pile + 1) - Math.max(drawn, cardsAbove(view, piles, pile)),
    epidemics: Number(pile >= view.epidemics),
  })).filter(({ size }) => size > 0);
}

export function* pileFaults(view: View, piles: number): Faults {
  const { epidemics } = view;
  const { events, strainCards } = setOf(view.rules);
  const listed = events.length - unseenCards(view).filter(isEvent).length;
  const most = eventsDealt(view);
  if (listed > most) return yield ['playerDiscard', 'tooManyEvents', { listed, most }];
  if (epidemics > piles) return yield ['epidemics', 'tooManyEpidemics', { most: piles }];

  const drawn = cardsDrawn(view);
  const fewest = epidemics > 0 ? cardsAbove(view, piles, epidemics - 1) + 1 : 0;
  if (drawn < fewest) {
    const field = epidemics > 1 ? 'playerDiscard' : 'players';
    yield [field, 'cardsMissing', { missing: fewest - drawn }];
  }
  const pastItsPile = epidemics < piles && drawn >= cardsAbove(view, piles, epidemics + 1);
  if (pastItsPile || strainCards.length - unseenStrainCards(view).length > epidemics) {
    yield ['epidemics', 'epidemicMissing'];
  }
}
