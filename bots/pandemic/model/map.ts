import { CARDS, CITIES, CITY, type Card } from '../../../src/games/pandemic/rules';

// The model numbers its cards: the cities in board order, twelve of each color, then the events.
// A set of cards is five masks, one for each suit: the four colors and the events.

export enum Count {
  Colors = 4,
  Suits = 5,
  CitiesPerColor = 12,
  Cities = 48,
  Cards = 53,
}
export const EVENT_SUIT = 4;

export enum Event {
  Airlift = 48,
  Grant,
  QuietNight,
  Forecast,
  Resilient,
}

/** In the order of the rules' `ROLES`. */
export enum Role {
  Medic,
  Scientist,
  Researcher,
  Dispatcher,
  Operations,
  Quarantine,
  Planner,
}

/** No card, city or seat. */
export const NONE = -1;

export const numberOf = (card: Card): number => CARDS.indexOf(card);

export const SUIT = Uint8Array.from(CARDS, (_, card) => card / Count.CitiesPerColor);
export const BIT = Int16Array.from(CARDS, (_, card) => 1 << (card % Count.CitiesPerColor));

export const MASK_SIZE = new Uint8Array(1 << Count.CitiesPerColor);
for (let mask = 1; mask < MASK_SIZE.length; mask++) {
  MASK_SIZE[mask] = MASK_SIZE[mask >> 1] + (mask & 1);
}

/** The first card in a suit's mask. `mask &= mask - 1` steps on to the next. */
export const firstCard = (suit: number, mask: number): number =>
  suit * Count.CitiesPerColor + 31 - Math.clz32(mask & -mask);

/** `Math.min` for small integers, without the branch that distances make too random to predict. */
export const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

export const LINKS = CITIES.map((city) => CITY[city].links.map(numberOf));

/** Drives between two cities, at `from * Count.Cities + to`. */
export const DRIVES = new Uint8Array(Count.Cities * Count.Cities);
for (let from = 0; from < Count.Cities; from++) {
  const reached = new Map([[from, 0]]);
  for (const [city, drives] of reached) {
    DRIVES[from * Count.Cities + city] = drives;
    for (const next of LINKS[city]) if (!reached.has(next)) reached.set(next, drives + 1);
  }
}
