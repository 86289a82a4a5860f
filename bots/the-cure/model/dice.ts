// Which die to spend on what: always the one that could do the least else.
import { canBuy } from './judgment';
import { At, currentRegion, type State } from './state';
import { arrive, buy, note, SAME_DIE, Step, travel } from './steps';
import * as T from './tables';

const ready = (s: State, face: number) => s[At.Ready + face];

export const treatsReady = (s: State) =>
  s[At.TreatsLeft] +
  ready(s, T.TREAT) +
  ready(s, T.SAIL_TREAT) +
  ready(s, T.FLY_TREAT) +
  2 * ready(s, T.TREAT2) +
  3 * ready(s, T.TREAT3);
export const samplesReady = (s: State) => ready(s, T.SAMPLE) + ready(s, T.SAIL_SAMPLE);
export const sailsReady = (s: State) =>
  ready(s, T.SAIL) + ready(s, T.SAIL_TREAT) + ready(s, T.SAIL_SAMPLE);
export const flightsReady = (s: State) =>
  ready(s, T.FLY) + ready(s, T.FLY_TREAT) + ready(s, T.HELICOPTER);

export function diceReady(s: State): number {
  let sum = 0;
  for (let at = At.Ready; at < At.TreatsLeft; at++) sum += s[at];
  return sum;
}

/** The face to treat with, or -1. */
export function treatingFace(s: State): number {
  if (s[At.TreatsLeft]) return SAME_DIE;
  if (ready(s, T.TREAT)) return T.TREAT;
  // A move would forfeit the rest of a triple treat, so that is saved for after it.
  const mayMove = flightsReady(s) + sailsReady(s) > 0;
  if (ready(s, T.TREAT2) && (mayMove || !ready(s, T.TREAT3))) return T.TREAT2;
  if (ready(s, T.TREAT3)) return T.TREAT3;
  if (ready(s, T.SAIL_TREAT)) return T.SAIL_TREAT;
  return ready(s, T.FLY_TREAT) ? T.FLY_TREAT : -1;
}

/** The face to take a sample with, or -1. */
export function samplingFace(s: State): number {
  if (ready(s, T.SAMPLE)) return T.SAMPLE;
  return ready(s, T.SAIL_SAMPLE) ? T.SAIL_SAMPLE : -1;
}

function sailingFace(s: State): number {
  if (ready(s, T.SAIL)) return T.SAIL;
  const spareSample = ready(s, T.SAIL_SAMPLE) && samplesReady(s) >= treatsReady(s);
  return spareSample || !ready(s, T.SAIL_TREAT) ? T.SAIL_SAMPLE : T.SAIL_TREAT;
}

function sail(s: State, to: number): void {
  for (let from = currentRegion(s); from !== to; from = currentRegion(s)) {
    const onward = (to - from + 6) % 6 <= 3 ? 1 : 5;
    travel(s, Step.Sail, sailingFace(s), (from + onward) % 6);
  }
}

/** Takes the current player to another region by the cheapest means, and says if there was one. */
export function goTo(s: State, region: number): boolean {
  const sails = T.distance(currentRegion(s), region);
  if (sails === 1 && ready(s, T.SAIL)) sail(s, region);
  else if (ready(s, T.FLY)) travel(s, Step.Fly, T.FLY, region);
  else if (ready(s, T.HELICOPTER)) travel(s, Step.Helicopter, T.HELICOPTER, region);
  else if (ready(s, T.FLY_TREAT)) travel(s, Step.Fly, T.FLY_TREAT, region);
  else if (sails <= sailsReady(s)) sail(s, region);
  else if (canBuy(s, T.AIRLIFT)) {
    buy(s, T.AIRLIFT);
    note(s, Step.Land, region);
    arrive(s, region);
  } else return false;
  return true;
}
