// Which die to spend on what: always the one that could do the least else.
import { firstUsable, movesWith, use } from '../model/cards';
import { canTravel, ready, sailsReady, samplesReady, treatsReady } from '../model/dice';
import { fly, sail } from '../model/perform';
import { SAME_DIE } from '../model/plan';
import { At, Count, currentRegion, type Position } from '../model/position';
import * as T from '../model/tables';

const TRAVEL_BY_DIE = movesWith('toTravel').filter(({ event }) => event < 0);
const TRAVEL_BY_EVENT = movesWith('toTravel').filter(({ event }) => event >= 0);

/** The face to treat with, or -1. */
export function treatingFace(position: Position): number {
  if (position[At.TreatsLeft]) return SAME_DIE;
  if (ready(position, T.TREAT)) return T.TREAT;
  // Travel would forfeit the rest of a triple treat, so that is saved for after it.
  if (ready(position, T.TREAT2) && (canTravel(position) || !ready(position, T.TREAT3)))
    return T.TREAT2;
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

function sailTo(position: Position, to: number): void {
  for (let from = currentRegion(position); from !== to; from = currentRegion(position)) {
    const isAhead = (to - from + Count.Regions) % Count.Regions <= Count.Regions / 2;
    sail(
      position,
      sailingFace(position),
      (from + (isAhead ? 1 : Count.Regions - 1)) % Count.Regions,
    );
  }
}

function travelByCard(position: Position, moves: typeof TRAVEL_BY_DIE, region: number): boolean {
  const move = firstUsable(position, moves);
  if (move) use(position, move, move.bot.toTravel(position, region));
  return move !== null;
}

/** Takes the current player to another region in the cheapest way, and says if there was one. */
export function goTo(position: Position, region: number): boolean {
  const sails = T.distance(currentRegion(position), region);
  if (sails === 1 && ready(position, T.SAIL)) sailTo(position, region);
  else if (ready(position, T.FLY)) fly(position, T.FLY, region);
  else if (travelByCard(position, TRAVEL_BY_DIE, region)) return true;
  else if (ready(position, T.FLY_TREAT)) fly(position, T.FLY_TREAT, region);
  else if (sails <= sailsReady(position)) sailTo(position, region);
  else return travelByCard(position, TRAVEL_BY_EVENT, region);
  return true;
}
