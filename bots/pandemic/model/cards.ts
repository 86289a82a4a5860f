import {
  CARDS,
  CITIES,
  CITY,
  COLORS,
  isCity,
  MUTATION_FLIPS,
  type Card,
  type InfectionCard,
} from '../../../src/games/pandemic/rules';
import { Limit, Suit } from './layout';

// A card's number is its index in the rules' `CARDS`, so a city and its card have one number.
// A set of cards is one mask for each suit. The suits are the colors and the events.

export const CARD_COUNT = CARDS.length;

export const numberOf = (card: Card): number => CARDS.indexOf(card);

/** An infection card's number is its index here, so a city's two cards have one number. */
export const INFECTION_CARDS: InfectionCard[] = [...CITIES, ...MUTATION_FLIPS];

export const infectionNumberOf = (card: InfectionCard): number => INFECTION_CARDS.indexOf(card);

/** A mask with the bit of each of `members`' places in `all`. */
export const maskOf = <Item>(all: readonly Item[], members: readonly Item[]): number =>
  all.reduce((mask, item, index) => (members.includes(item) ? mask | (1 << index) : mask), 0);

export const SUIT = Uint8Array.from(CARDS, (card) =>
  isCity(card) ? COLORS.indexOf(CITY[card].color) : Suit.Events,
);

/** Each card's bit in its suit's mask. */
export const BIT = new Int16Array(CARD_COUNT);
const CARD_AT = new Uint8Array(Limit.Suits * Limit.CardsInSuit);
const SUIT_SIZE = new Uint8Array(Limit.Suits);
SUIT.forEach((suit, card) => {
  BIT[card] = 1 << SUIT_SIZE[suit];
  CARD_AT[suit * Limit.CardsInSuit + SUIT_SIZE[suit]++] = card;
});

export const LARGEST_SUIT = Math.max(...SUIT_SIZE);

/** How many bits a mask has. */
export const MASK_SIZE = new Uint8Array(1 << LARGEST_SUIT);
for (let mask = 1; mask < MASK_SIZE.length; mask++) {
  MASK_SIZE[mask] = MASK_SIZE[mask >> 1] + (mask & 1);
}

/** The index of a mask's lowest bit. `mask &= mask - 1` steps on to the next. */
export const firstBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function nthBit(mask: number, skip: number): number {
  for (; skip > 0; skip--) mask &= mask - 1;
  return firstBit(mask);
}

export const firstCard = (suit: number, mask: number): number =>
  CARD_AT[suit * Limit.CardsInSuit + firstBit(mask)];
