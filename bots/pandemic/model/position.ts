import { CARDS_PER_DRAW, INFECTION_RATES } from '../../../src/games/pandemic/rules';
import { BIT, MASK_SIZE, SUIT } from './cards';
import { At, Limit, NONE, Phase, Suit, type Position } from './layout';

export const cubesAt = (position: Position, city: number, color: number): number =>
  (position[At.Cubes + city] >> (2 * color)) & 3;

export const isCured = (position: Position, color: number): boolean =>
  (position[At.Cured] & (1 << color)) !== 0;

export const isEradicated = (position: Position, color: number): boolean =>
  (position[At.Eradicated] & (1 << color)) !== 0;

export const rateAfter = (epidemics: number): number =>
  INFECTION_RATES[Math.min(epidemics, INFECTION_RATES.length - 1)];

export const cardsOf = (position: Position, seat: number, suit: number): number =>
  position[At.Hands + seat * Limit.Suits + suit];

export const countOf = (position: Position, seat: number, suit: number): number =>
  MASK_SIZE[cardsOf(position, seat, suit)];

export const holds = (position: Position, seat: number, card: number): boolean =>
  (cardsOf(position, seat, SUIT[card]) & BIT[card]) !== 0;

export function addCard(position: Position, seat: number, card: number): void {
  position[At.Hands + seat * Limit.Suits + SUIT[card]] |= BIT[card];
  position[At.HandSize + seat]++;
}

export function removeCard(position: Position, seat: number, card: number): void {
  position[At.Hands + seat * Limit.Suits + SUIT[card]] &= ~BIT[card];
  position[At.HandSize + seat]--;
}

export function discard(position: Position, seat: number, card: number): void {
  removeCard(position, seat, card);
  if (SUIT[card] === Suit.Events) position[At.DiscardedEvents] |= BIT[card];
}

/** The seat that holds or stores a card, or `NONE`. */
export function holderOf(position: Position, card: number): number {
  if (position[At.Stored] === card) return position[At.StoredBy];
  for (let seat = 0; seat < position[At.Seats]; seat++)
    if (holds(position, seat, card)) return seat;
  return NONE;
}

/** A mask of the events that `seat` holds or stores. */
export const eventsOf = (position: Position, seat: number): number =>
  cardsOf(position, seat, Suit.Events) |
  (position[At.StoredBy] === seat ? BIT[position[At.Stored]] : 0);

/** A mask of the events that anyone holds or stores. */
export function eventsHeld(position: Position): number {
  let events = position[At.Stored] === NONE ? 0 : BIT[position[At.Stored]];
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    events |= cardsOf(position, seat, Suit.Events);
  }
  return events;
}

export function spendEvent(position: Position, event: number): void {
  if (position[At.Stored] === event) position[At.Stored] = position[At.StoredBy] = NONE;
  else discard(position, holderOf(position, event), event);
}

export const hasStation = (position: Position, city: number): boolean =>
  position[At.ToStation + city] === 0;

export function hasPawn(position: Position, city: number): boolean {
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (position[At.Pawn + seat] === city) return true;
  }
  return false;
}

export const isOffLimits = (position: Position, seat: number): boolean =>
  (position[At.OffLimits] & (1 << seat)) !== 0;

/** The turns that are still to begin. */
export const turnsLeft = (position: Position): number =>
  ((position[At.CardsLeft] / CARDS_PER_DRAW) | 0) + (position[At.Phase] > Phase.Draw ? 1 : 0);

export const epidemicsToCome = (position: Position): number =>
  position[At.EpidemicsInGame] - position[At.Epidemics];
