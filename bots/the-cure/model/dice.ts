// Which die to spend on what: always the one that could do the least else.
import { canBuy } from './heuristics';
import { At, currentRegion, type Position } from './position';
import { arrive, buy, note, SAME_DIE, Step, travel } from './steps';
import * as T from './tables';

const ready = (position: Position, face: number) => position[At.Ready + face];

export const treatsReady = (position: Position) =>
  position[At.TreatsLeft] +
  ready(position, T.TREAT) +
  ready(position, T.SAIL_TREAT) +
  ready(position, T.FLY_TREAT) +
  2 * ready(position, T.TREAT2) +
  3 * ready(position, T.TREAT3);
export const samplesReady = (position: Position) =>
  ready(position, T.SAMPLE) + ready(position, T.SAIL_SAMPLE);
export const sailsReady = (position: Position) =>
  ready(position, T.SAIL) + ready(position, T.SAIL_TREAT) + ready(position, T.SAIL_SAMPLE);
export const flightsReady = (position: Position) =>
  ready(position, T.FLY) + ready(position, T.FLY_TREAT) + ready(position, T.HELICOPTER);

export function diceReady(position: Position): number {
  let sum = 0;
  for (let at = At.Ready; at < At.TreatsLeft; at++) sum += position[at];
  return sum;
}

/** The face to treat with, or -1. */
export function treatingFace(position: Position): number {
  if (position[At.TreatsLeft]) return SAME_DIE;
  if (ready(position, T.TREAT)) return T.TREAT;
  // A move would forfeit the rest of a triple treat, so that is saved for after it.
  const mayMove = flightsReady(position) + sailsReady(position) > 0;
  if (ready(position, T.TREAT2) && (mayMove || !ready(position, T.TREAT3))) return T.TREAT2;
  if (ready(position, T.TREAT3)) return T.TREAT3;
  if (ready(position, T.SAIL_TREAT)) return T.SAIL_TREAT;
  return ready(position, T.FLY_TREAT) ? T.FLY_TREAT : -1;
}

/** The face to take a sample with, or -1. */
export function samplingFace(position: Position): number {
  if (ready(position, T.SAMPLE)) return T.SAMPLE;
  return ready(position, T.SAIL_SAMPLE) ? T.SAIL_SAMPLE : -1;
}

function sailingFace(position: Position): number {
  if (ready(position, T.SAIL)) return T.SAIL;
  const spareSample =
    ready(position, T.SAIL_SAMPLE) && samplesReady(position) >= treatsReady(position);
  return spareSample || !ready(position, T.SAIL_TREAT) ? T.SAIL_SAMPLE : T.SAIL_TREAT;
}

function sail(position: Position, to: number): void {
  for (let from = currentRegion(position); from !== to; from = currentRegion(position)) {
    const onward = (to - from + 6) % 6 <= 3 ? 1 : 5;
    travel(position, Step.Sail, sailingFace(position), (from + onward) % 6);
  }
}

/** Takes the current player to another region by the cheapest means, and says if there was one. */
export function goTo(position: Position, region: number): boolean {
  const sails = T.distance(currentRegion(position), region);
  if (sails === 1 && ready(position, T.SAIL)) sail(position, region);
  else if (ready(position, T.FLY)) travel(position, Step.Fly, T.FLY, region);
  else if (ready(position, T.HELICOPTER)) travel(position, Step.Helicopter, T.HELICOPTER, region);
  else if (ready(position, T.FLY_TREAT)) travel(position, Step.Fly, T.FLY_TREAT, region);
  else if (sails <= sailsReady(position)) sail(position, region);
  else if (canBuy(position, T.AIRLIFT)) {
    buy(position, T.AIRLIFT);
    note(position, Step.Land, region);
    arrive(position, region);
  } else return false;
  return true;
}
