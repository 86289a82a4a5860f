import type { Seat } from '../../../core';
import {
  CITIES,
  CITY,
  cityCards,
  colorsOf,
  cubesIn,
  EVENTS,
  isCity,
  numbersOf,
  type Card,
  type Color,
  type Move,
  type View,
} from '../../rules';

// A button with no legal move asks `whyIllegal` about the move that comes closest to one.

export function nearestCure(view: View, seat: Seat): Move {
  const player = view.players[seat];
  const held = (color: Color) => (view.cures[color] ? -1 : cityCards(player, color).length);
  const [color] = colorsOf(view).toSorted((a, b) => held(b) - held(a));
  return {
    name: 'cure',
    color,
    cards: cityCards(player, color).slice(0, numbersOf(player).cardsToCure),
  };
}

export function nearestShare(view: View, seat: Seat): Move {
  const { city, hand } = view.players[seat];
  const others = [...view.players.keys()].filter((other) => other !== seat);
  const other =
    others.find((each) => view.players[each].city === city) ??
    others.find((each) => view.players[each].hand.includes(city)) ??
    others[0];
  return hand.includes(city)
    ? { name: 'give', card: city, to: other }
    : { name: 'take', card: city, from: other };
}

/** The colors that get a Treat button: those present, or else the city's own. */
export function colorsToTreat(view: View, seat: Seat): Color[] {
  const { city } = view.players[seat];
  const present = colorsOf(view).filter((color) => cubesIn(view, city, color) > 0);
  return present.length > 0 ? present : [CITY[city].color];
}

const rank = (card: Card) =>
  isCity(card) ? CITIES.indexOf(card) : CITIES.length + EVENTS.indexOf(card);

/** Orders cards by color, with the events last. */
export const compareCards = (a: Card, b: Card): number => rank(a) - rank(b);

export const sortCards = <T extends Card>(cards: readonly T[]): T[] => cards.toSorted(compareCards);
