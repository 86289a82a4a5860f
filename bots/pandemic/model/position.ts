import { INFECTION_RATES } from '../../../src/games/pandemic/rules';
import { BIT, Count, DRIVES, lesser, MASK_SIZE, NONE, Role, SUIT } from './map';

/** A whole game in one flat array, laid out by `At`. It holds no deck's order: see `decks.ts`. */
export type Position = Int16Array;

/** Spelled out here, because a bundler folds an enum only from constants in its own file. */
export enum Limit {
  Suits = 5,
  Cities = 48,
  Seats = 4,
  Piles = 8,
  Errands = 10,
}

export enum At {
  Status,
  Phase,
  Turn,
  Seats,
  Current,
  ActionsLeft,
  Edition,
  UsedOperationsFlight,
  Outbreaks,
  Epidemics,
  EpidemicsPending,
  InfectionsDone,
  QuietNight,
  /** Forecast is played, and its cards are yet to be seen. */
  ForecastPending,
  /** Masks of colors. */
  Cured,
  Eradicated,
  /** The Contingency Planner's event, or `NONE`. */
  Stored,
  /** A mask of the event suit. */
  DiscardedEvents,
  /** The seats of the two roles that block cubes, or `NONE`. */
  Medic,
  Quarantine,
  StationCount,
  /** The sum of `ToStation`. */
  StationGaps,
  /** The sum over all cities of their own color's cubes times `OddsSoon`. */
  Exposure,
  CardsLeft,
  TopPile,

  // What the thinking seat may not do this turn. Later turns are free of all three.
  /** A mask of the seats whose pawn and hand are left alone. */
  OffLimits,
  /** A mask of the seats whose events a plan may spend. */
  Spenders,
  /** A mask of the events that habit may not play. */
  Withheld,

  // By seat.
  Role,
  Pawn = Role + Limit.Seats,
  /** Cards held but not told. They stay in `Deck` until they are sampled. */
  Unseen = Pawn + Limit.Seats,
  HandSize = Unseen + Limit.Seats,
  /** By seat, then by suit. */
  Hands = HandSize + Limit.Seats,

  // By suit or color.
  Deck = Hands + Limit.Seats * Limit.Suits,
  CubesOnBoard = Deck + Limit.Suits,
  /** Masks of the cities that have two or more cubes of any one color. */
  Hot = CubesOnBoard + Limit.Suits - 1,

  PileSize = Hot + Limit.Suits - 1,
  PileEpidemics = PileSize + Limit.Piles,

  // By city.
  /** Two bits for each color. */
  Cubes = PileEpidemics + Limit.Piles,
  /** A `Layer`, or a height in the infection deck, from 0 at the bottom. */
  Layer = Cubes + Limit.Cities,
  /** Drives to the nearest station. */
  ToStation = Layer + Limit.Cities,
  /** The chance, out of `Odds.Sure`, of being drawn this turn, and within three turns. */
  OddsNow = ToStation + Limit.Cities,
  OddsSoon = OddsNow + Limit.Cities,

  /** The errands that led here, two words each. */
  TrailLength = OddsSoon + Limit.Cities,
  Trail,
  End = Trail + 2 * Limit.Errands,
}

export enum Phase {
  Actions,
  Draw,
  Intensify,
  BetweenEpidemics,
  Infect,
}

export enum Layer {
  Gone = -2,
  Discarded = -1,
}

export enum Odds {
  Sure = 256,
}

export const createPosition = (): Position => new Int16Array(At.End);

export const cubesAt = (position: Position, city: number, color: number): number =>
  (position[At.Cubes + city] >> (2 * color)) & 3;

export const isCured = (position: Position, color: number): boolean =>
  (position[At.Cured] & (1 << color)) !== 0;

export const isEradicated = (position: Position, color: number): boolean =>
  (position[At.Eradicated] & (1 << color)) !== 0;

export const rateAfter = (epidemics: number): number =>
  INFECTION_RATES[Math.min(epidemics, INFECTION_RATES.length - 1)];

export const cardsOf = (position: Position, seat: number, suit: number): number =>
  position[At.Hands + seat * Count.Suits + suit];

export const countOf = (position: Position, seat: number, suit: number): number =>
  MASK_SIZE[cardsOf(position, seat, suit)];

export const holds = (position: Position, seat: number, card: number): boolean =>
  (cardsOf(position, seat, SUIT[card]) & BIT[card]) !== 0;

export const cureCost = (position: Position, seat: number): number =>
  position[At.Role + seat] === Role.Scientist ? 4 : 5;

export function addCard(position: Position, seat: number, card: number): void {
  position[At.Hands + seat * Count.Suits + SUIT[card]] |= BIT[card];
  position[At.HandSize + seat]++;
}

export function removeCard(position: Position, seat: number, card: number): void {
  position[At.Hands + seat * Count.Suits + SUIT[card]] &= ~BIT[card];
  position[At.HandSize + seat]--;
}

export function discard(position: Position, seat: number, card: number): void {
  removeCard(position, seat, card);
  if (card >= Count.Cities) position[At.DiscardedEvents] |= BIT[card];
}

/** The seat that holds or stores a card, or `NONE`. */
export function holderOf(position: Position, card: number): number {
  const stored = position[At.Stored] === card;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (stored ? position[At.Role + seat] === Role.Planner : holds(position, seat, card)) {
      return seat;
    }
  }
  return NONE;
}

export function spendEvent(position: Position, event: number): void {
  if (position[At.Stored] === event) position[At.Stored] = NONE;
  else discard(position, holderOf(position, event), event);
}

export const hasStation = (position: Position, city: number): boolean =>
  position[At.ToStation + city] === 0;

/** Actions between two cities by drive and shuttle. */
export function distance(position: Position, from: number, to: number): number {
  const drives = DRIVES[from * Count.Cities + to];
  const shuttled = position[At.ToStation + from] + 1 + position[At.ToStation + to];
  return lesser(drives, shuttled);
}

export const isOffLimits = (position: Position, seat: number): boolean =>
  (position[At.OffLimits] & (1 << seat)) !== 0;
