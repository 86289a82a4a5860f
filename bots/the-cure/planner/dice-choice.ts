// Which die to spend on what: always the one that could do the least else.
import { firstUsable, movesWith, use } from '../model/cards';
import {
  canTravel,
  flightsReady,
  ready,
  sailsReady,
  samplesReady,
  treatsReady,
} from '../model/dice';
import { fly, sail } from '../model/perform';
import { SAME_DIE } from '../model/plan';
import { At, copy, Count, currentRegion, type Position } from '../model/position';
import * as T from '../model/tables';

const TRAVEL_BY_DIE = movesWith('toTravel').filter(({ event }) => event < 0);
const TRAVEL_BY_EVENT = movesWith('toTravel').filter(({ event }) => event >= 0);
type TravelMove = (typeof TRAVEL_BY_DIE)[number];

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

/** The ways to travel that the current player has, worked out once for all regions. */
export class Travel {
  private position!: Position;
  private sails = 0;
  private byDie: TravelMove | null = null;
  private byEvent: TravelMove | null = null;
  private goesAnywhere = false;

  startAt(position: Position): void {
    this.position = position;
    this.sails = sailsReady(position);
    this.byDie = firstUsable(position, TRAVEL_BY_DIE);
    this.byEvent = firstUsable(position, TRAVEL_BY_EVENT);
    this.goesAnywhere = flightsReady(position) > 0 || this.byDie !== null || this.byEvent !== null;
  }

  /** Writes to `arrived` the cheapest way to another region, and says if there is one. */
  goTo(region: number, arrived: Position): boolean {
    const { position, byDie, byEvent } = this;
    const distance = T.distance(currentRegion(position), region);
    const canSail = distance <= this.sails;
    if (distance === 0 || !(canSail || this.goesAnywhere)) return false;
    copy(position, arrived);
    if (distance === 1 && ready(position, T.SAIL)) sailTo(arrived, region);
    else if (ready(position, T.FLY)) fly(arrived, T.FLY, region);
    else if (byDie) use(arrived, byDie, byDie.bot.toTravel(position, region));
    else if (ready(position, T.FLY_TREAT)) fly(arrived, T.FLY_TREAT, region);
    else if (canSail) sailTo(arrived, region);
    else if (byEvent) use(arrived, byEvent, byEvent.bot.toTravel(position, region));
    else return false;
    return true;
  }
}
