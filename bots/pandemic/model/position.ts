import { CARDS_PER_DRAW, INFECTION_RATES } from '../../../src/games/pandemic/rules';
import { BIT, MASK_SIZE, SUIT } from './cards';
import { At, Count, Limit, NONE, Phase, PURPLE, Suit, type Position } from './layout';

export const cubesAt = (position: Position, city: number, color: number): number =>
  (position[At.Cubes + city] >> (2 * color)) & 3;

export const isCured = (position: Position, color: number): boolean =>
  (position[At.Cured] & (1 << color)) !== 0;

export const isEradicated = (position: Position, color: number): boolean =>
  (position[At.Eradicated] & (1 << color)) !== 0;

export const hasPurple = (position: Position): boolean => position[At.Colors] > PURPLE;

const CITY_COLORS_MASK = (1 << Count.CityColors) - 1;

/** How many of the colors that have cities are cured. */
export const cityCures = (position: Position): number =>
  MASK_SIZE[position[At.Cured] & CITY_COLORS_MASK];

export const isOnlyPurpleLeft = (position: Position): boolean =>
  position[At.Cured] === CITY_COLORS_MASK;

export const rateAfter = (epidemics: number): number =>
  INFECTION_RATES[Math.min(epidemics, INFECTION_RATES.length - 1)];

/** For how many Infect steps the rate stays at 1, counting this turn's. */
export function turnsAtLowRate(position: Position): number {
  const until = position[At.LowRateUntil];
  const seats = position[At.Seats];
  return until === NONE ? 0 : ((until - position[At.Current] - 1 + seats) % seats) + 1;
}

export const infectionRate = (position: Position): number =>
  position[At.LowRateUntil] === NONE ? rateAfter(position[At.Epidemics]) : 1;

/** The cards that this turn's Infect step has yet to flip, unless it is left out. */
export const flipsLeft = (position: Position): number =>
  Math.max(0, infectionRate(position) + position[At.ExtraFlips] - position[At.InfectionsDone]);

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
  position[At.Discards + SUIT[card]] |= BIT[card];
}

export const isDiscarded = (position: Position, card: number): boolean =>
  (position[At.Discards + SUIT[card]] & BIT[card]) !== 0;

/** Moves a card from the player discards to a hand. */
export function recover(position: Position, seat: number, card: number): void {
  position[At.Discards + SUIT[card]] &= ~BIT[card];
  addCard(position, seat, card);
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

/** A mask of the events of the seats in `At.Spenders`. */
export function spendersEvents(position: Position): number {
  let events = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (position[At.Spenders] & (1 << seat)) events |= eventsOf(position, seat);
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

export function mayLeave(position: Position, pawn: number): boolean {
  const city = position[At.Pawn + pawn];
  const isHeld = (position[At.Cubes + city] & position[At.HoldingCubes]) !== 0;
  return !isHeld || (position[At.FreedCities + SUIT[city]] & BIT[city]) !== 0;
}

/** `NONE` if nobody has the role. */
export function seatWithRole(position: Position, role: number): number {
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (position[At.Role + seat] === role) return seat;
  }
  return NONE;
}

const currentRoleBit = (position: Position): number =>
  1 << position[At.Role + position[At.Current]];

/** Whether the mover has used the power that its role has once a turn. */
export const hasUsedPower = (position: Position): boolean =>
  (position[At.UsedPowers] & currentRoleBit(position)) !== 0;

export function usePower(position: Position): void {
  position[At.UsedPowers] |= currentRoleBit(position);
}

export const isOffLimits = (position: Position, seat: number): boolean =>
  (position[At.OffLimits] & (1 << seat)) !== 0;

/** The turns that are still to begin. */
export const turnsLeft = (position: Position): number =>
  ((position[At.CardsLeft] / CARDS_PER_DRAW) | 0) + (position[At.Phase] > Phase.Draw ? 1 : 0);

export const epidemicsToCome = (position: Position): number =>
  position[At.EpidemicsInGame] - position[At.Epidemics];

export const LONGEST_GAME = 25;

/** About the share of a game that is still to be played. */
export const shareLeft = (position: Position): number => turnsLeft(position) / LONGEST_GAME;
