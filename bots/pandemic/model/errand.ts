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
  /** The role's move that has `listJobs`: see `usingPower`. */
  Power,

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
  /** As `Direct`, by a role that keeps the card. */
  ShownCard,
  /** The fare is an event that `isRoute`. */
  Event,
}

export const errandTo = (pawn: number, city: number): Errand => (pawn << 4) | (city << 7);
export const by = (route: Route, fare = 0): Errand => (route << 13) | (fare << 16);
export const doing = (job: Job, detail = 0, timesOrPartner = 0): Errand =>
  job | (detail << 22) | (timesOrPartner << 28);
/** The job of a role's move, with its inputs. The first must be a seat or a color. */
export const usingPower = (first = 0, second = 0): Errand => doing(Job.Power, second, first);

export const jobOf = (errand: Errand): Job => errand & 15;
export const pawnOf = (errand: Errand): number => (errand >> 4) & 7;
export const cityOf = (errand: Errand): number => (errand >> 7) & 63;
export const routeOf = (errand: Errand): Route => (errand >> 13) & 7;
export const fareOf = (errand: Errand): number => (errand >> 16) & 63;
export const detailOf = (errand: Errand): number => (errand >> 22) & 63;
export const timesOf = (errand: Errand): number => errand >> 28;
export const partnerOf = timesOf;

/** The errand's job alone, without its journey. */
export const withoutJourney = (errand: Errand): Errand =>
  doing(jobOf(errand), detailOf(errand), timesOf(errand));

/** The city card that the journey spends, or `NONE`. */
export function cardSpentOn(errand: Errand): number {
  const route = routeOf(errand);
  const isPaid = route === Route.Direct || route === Route.Charter || route === Route.RoleFlight;
  return isPaid ? fareOf(errand) : NONE;
}

/** A move's number is its index here. */
export const MOVE_NAMES = Object.keys(MOVES);

/** Looks the name up, so call it once and keep the result. */
export const using = (name: Move['name']): Errand => Job.Use | (MOVE_NAMES.indexOf(name) << 25);

/** The inputs as numbers, in the order of the move's definition. `NONE` leaves one out. */
export const withInputs = (first = NONE, second = NONE, third = NONE): Errand =>
  ((first + 1) << 4) | ((second + 1) << 11) | ((third + 1) << 18);

export const moveOf = (errand: Errand): number => errand >> 25;
export const inputOf = (errand: Errand, index: number): number =>
  ((errand >> (4 + 7 * index)) & 127) - 1;

export function addStep(position: Position, errand: Errand): void {
  const at = At.Steps + 2 * position[At.StepCount]++;
  position[at] = errand >> 16;
  position[at + 1] = errand & 0xffff;
}

export const stepsOf = (position: Position): Errand[] =>
  Array.from({ length: position[At.StepCount] }, (_, index) => {
    const at = At.Steps + 2 * index;
    return (position[at] << 16) | (position[at + 1] & 0xffff);
  });
