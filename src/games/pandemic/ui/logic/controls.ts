import type { Seat } from '../../../core';
import {
  cardsForCure,
  cardsSpared,
  CITIES,
  CITY,
  colorsOf,
  cubesIn,
  cureCardsOf,
  EVENTS,
  whyIllegal,
  type Card,
  type Color,
  type InfectionCard,
  type Move,
  type View,
} from '../../rules';
import { cardsShort, isCurable } from './cure-in-reach';

// A button with no legal move asks `whyIllegal` about the move that comes closest to one.

export function nearestCure(view: View, seat: Seat): Move {
  const short = (color: Color) =>
    isCurable(view, color) ? cardsShort(view, seat, color) : Infinity;
  const [color] = colorsOf(view).toSorted((a, b) => short(a) - short(b) || 0);
  const specimens = cardsSpared(view, seat, color) > 0;
  const count = cardsForCure(view, seat, color, specimens);
  const cards = cureCardsOf(view.players[seat], color).slice(0, count);
  return { name: 'cure', color, cards, ...(specimens && { specimens }) };
}

function nearestShare(view: View, seat: Seat): Move {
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

/** Leaves consent aside, which would allow asking for a card that is known to lie elsewhere. */
export const whyNoShare = (view: View, seat: Seat) =>
  whyIllegal(
    { ...view, rules: { ...view.rules, consent: 'assume' } },
    seat,
    nearestShare(view, seat),
  );

/** The colors that get a Treat button: those present, or else the city's own. */
export function colorsToTreat(view: View, seat: Seat): Color[] {
  const { city } = view.players[seat];
  const present = colorsOf(view).filter((color) => cubesIn(view, city, color) > 0);
  return present.length > 0 ? present : [CITY[city].color];
}

const ORDER: readonly string[] = [...CITIES, ...EVENTS];

/** Orders cards by color, with the events last. Any other card comes first. */
export const compareCards = (a: Card | InfectionCard, b: Card | InfectionCard): number =>
  ORDER.indexOf(a) - ORDER.indexOf(b);

export const sortCards = <T extends Card | InfectionCard>(cards: readonly T[]): T[] =>
  cards.toSorted(compareCards);
