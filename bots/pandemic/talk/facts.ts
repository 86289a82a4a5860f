// Facts about a view that a reason may state.
import type { Seat } from '../../../src/games/core';
import type { Reason } from '../../../src/games/core/talk';
import {
  cardsForCure,
  cityCards,
  cubeSupply,
  cureCardsOf,
  includesCureCity,
  infectionRate,
  isInEpidemic,
  type City,
  type Color,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';

const LOW_SUPPLY = 5;

export const isLowSupply = (view: View, color: Color): boolean =>
  cubeSupply(view, color) <= LOW_SUPPLY;

/** Of any one color. */
export const mostCubesIn = (view: View, city: City): number =>
  Math.max(0, ...Object.values(view.cubes[city] ?? {}));

export const countIn = (view: View, seat: Seat, color: Color): number =>
  cityCards(view.players[seat], color).length;

/** What the table knows of a seat's cards of one color. A speaker with an open hand goes unnamed. */
export function handOf(view: View, seat: Seat, color: Color, speaker?: Seat) {
  const count = countIn(view, seat, color);
  if (view.players[seat].unseen > 0) return { other: seat, color, count, orMore: true };
  return seat === speaker ? { color, count } : { other: seat, color, count };
}

export function canCureWithHand(view: View, seat: Seat, color: Color): boolean {
  const cards = cureCardsOf(view.players[seat], color);
  if (view.cures[color] || cards.length < cardsForCure(view, seat, color, true)) return false;
  return includesCureCity(view, cards, color);
}

/** Whether a round's infection cards may reach down to the city's. */
function isDrawable(view: View, city: City): boolean {
  const layer = view.infectionLayers.findIndex((cards) => cards.includes(city));
  const above = view.infectionLayers.slice(0, layer).flat().length;
  return layer !== -1 && above < infectionRate(view) * view.players.length;
}

const isReturning = (view: View, city: City): boolean =>
  view.infectionDiscard.includes(city) &&
  (isInEpidemic(view) || view.playerPiles.some(({ epidemics }) => epidemics > 0));

/** A city's cubes, and how its card could come up. */
export function dangerIn(view: View, city: City): Reason<Pandemic> {
  const type = isDrawable(view, city)
    ? 'drawable'
    : isReturning(view, city)
      ? 'returning'
      : 'cubes';
  return { type, city, count: mostCubesIn(view, city) };
}
