import { At, type Position } from './position';

/**
 * One step of a plan, packed into an integer: take a pawn to a city by some route, and do one job
 * there. Its parts are joined with `|`.
 */
export type Errand = number;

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

  // These have no journey. The detail is a card, and the pawn names the seat.
  Retrieve,
  Discard,
  /** The detail is an event other than Airlift, and the city its target, if it has one. */
  Play,
}

export enum Route {
  /** Drives, shuttles and the Dispatcher's rendezvous. */
  Free,
  /** Flies to the fare's city, and goes on for free. */
  Direct,
  /** Goes to the fare's city for free, and flies from there. */
  Charter,
  /** Goes to the nearest station for free, and flies from there. */
  Operations,
  Airlift,
}

export const errandTo = (pawn: number, city: number): Errand => (pawn << 4) | (city << 6);
export const by = (route: Route, fare = 0): Errand => (route << 12) | (fare << 15);
export const doing = (job: Job, detail = 0, timesOrPartner = 0): Errand =>
  job | (detail << 21) | (timesOrPartner << 27);

export const jobOf = (errand: Errand): Job => errand & 15;
export const pawnOf = (errand: Errand): number => (errand >> 4) & 3;
export const cityOf = (errand: Errand): number => (errand >> 6) & 63;
export const routeOf = (errand: Errand): Route => (errand >> 12) & 7;
export const fareOf = (errand: Errand): number => (errand >> 15) & 63;
export const detailOf = (errand: Errand): number => (errand >> 21) & 63;
export const timesOf = (errand: Errand): number => errand >> 27;
export const partnerOf = timesOf;

export function addToTrail(position: Position, errand: Errand): void {
  const at = At.Trail + 2 * position[At.TrailLength]++;
  position[at] = errand >> 15;
  position[at + 1] = errand & 0x7fff;
}

export const trailOf = (position: Position): Errand[] =>
  Array.from({ length: position[At.TrailLength] }, (_, index) => {
    const at = At.Trail + 2 * index;
    return (position[at] << 15) | position[at + 1];
  });
