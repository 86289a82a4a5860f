import { MOVES, type Move } from '../../../src/games/pandemic/rules';
import { At, NONE, type Position } from './layout';

/**
 * One step of a plan, packed into an integer whose parts are joined with `|`. It is either
 *
 *     errandTo(pawn, city) | by(route) | doing(job)     a journey, and one job at its end, or
 *     using(name) | withInputs(...)                     a move of a role or an event.
 */
export type Errand = number;

export const NO_ERRAND: Errand = -1;

/** Collects the real moves. Planning passes none, and so allocates nothing. */
export type MoveLog = Move[] | undefined;

/** How many of each thing an errand's bits can tell apart. */
export const ERRAND_LIMITS = { seats: 8, cards: 64, moves: 64, inputs: 3 };

export enum Job {
  /** Only the journey. */
  Go,
  /** The detail is a color, and `times` how often. */
  Treat,
  Build,
  /** The detail is a color. */
  Cure,
  /** The detail is a card, and `partner` a seat. */
  Give,
  Take,

  // These two have no journey.
  /** The detail is a card, and the pawn names the seat. */
  Discard,
  /** A card's move. Only `moveOf` and `inputOf` can read this errand. */
  Use,
}

export enum Route {
  /** Drives, shuttles and the role's `shortcut`. */
  Free,
  /** Flies to the fare's city, and goes on for free. */
  Direct,
  /** Goes to the fare's city for free, and flies from there. */
  Charter,
  /** Goes for free to where the role's `flight` starts, and flies from there. */
  RoleFlight,
  /** The fare is an event that `isRoute`. */
  Event,
}

export const errandTo = (pawn: number, city: number): Errand => (pawn << 3) | (city << 6);
export const by = (route: Route, fare = 0): Errand => (route << 12) | (fare << 15);
export const doing = (job: Job, detail = 0, timesOrPartner = 0): Errand =>
  job | (detail << 21) | (timesOrPartner << 27);

export const jobOf = (errand: Errand): Job => errand & 7;
export const pawnOf = (errand: Errand): number => (errand >> 3) & 7;
export const cityOf = (errand: Errand): number => (errand >> 6) & 63;
export const routeOf = (errand: Errand): Route => (errand >> 12) & 7;
export const fareOf = (errand: Errand): number => (errand >> 15) & 63;
export const detailOf = (errand: Errand): number => (errand >> 21) & 63;
export const timesOf = (errand: Errand): number => errand >> 27;
export const partnerOf = timesOf;

/** A move's number is its index here. */
export const MOVE_NAMES = Object.keys(MOVES);

/** Looks the name up, so call it once and keep the result. */
export const using = (name: Move['name']): Errand => Job.Use | (MOVE_NAMES.indexOf(name) << 24);

/** The inputs as numbers, in the order of the move's definition. `NONE` leaves one out. */
export const withInputs = (first = NONE, second = NONE, third = NONE): Errand =>
  ((first + 1) << 3) | ((second + 1) << 10) | ((third + 1) << 17);

export const moveOf = (errand: Errand): number => errand >> 24;
export const inputOf = (errand: Errand, index: number): number =>
  ((errand >> (3 + 7 * index)) & 127) - 1;

export function addStep(position: Position, errand: Errand): void {
  const at = At.Steps + 2 * position[At.StepCount]++;
  position[at] = errand >> 15;
  position[at + 1] = errand & 0x7fff;
}

export const stepsOf = (position: Position): Errand[] =>
  Array.from({ length: position[At.StepCount] }, (_, index) => {
    const at = At.Steps + 2 * index;
    return (position[at] << 15) | position[at + 1];
  });
