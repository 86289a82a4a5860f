import { diceReady } from '../model/dice';
import { cureChanceOf, isWithinReach, likeliestCure } from '../model/heuristics';
import {
  At,
  colorOf,
  Count,
  heldAt,
  Pending,
  Progress,
  regionAt,
  regionOf,
  roleAt,
  seatAfter,
  sumOfColors,
  sumOfSeats,
  type Position,
} from '../model/position';
import { cureChance, LANDING, RATE, TO_ALARM } from '../model/tables';
import { WEIGHTS } from './weights';

/** Below this many dice the bag has a cost. */
const AMPLE_BAG = 18;
const USEFUL_SAMPLES = 4;
const USEFUL_CDC = 4;

/** By the number of dice in a cell. */
const RISK = Float64Array.of(0, WEIGHTS.one, WEIGHTS.two, WEIGHTS.three);

const regionRisk = new Float64Array(Count.Regions);

/** What `score` last worked out, which the features read rather than work out again. */
export const scored = {
  /** The cells that hold dice. */
  cells: new Uint8Array(Count.Cells + 1),
  cellCount: 0,
  /** By uncured color: how far it is toward its cure, from 0 to 1. */
  progress: new Float64Array(Count.Colors),
  /** The color that the current player is about to try for, or -1. */
  trying: -1,
};

const sampleWorth = (role: number, color: number, samples: number) =>
  WEIGHTS.sample * Math.min(samples, USEFUL_SAMPLES) +
  WEIGHTS.odds * cureChance(role, color, samples);

/** How far an uncured color is toward its cure, from 0 to 1. */
function cureProgress(position: Position, color: number): number {
  let holder = -1;
  let best = 0;
  let pooled = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    const held = position[At.Held + Count.SeatBytes * seat + color];
    if (held === 0) continue;
    pooled += held;
    const worth = sampleWorth(position[roleAt(seat)], color, held);
    if (worth <= best) continue;
    best = worth;
    holder = seat;
  }
  if (holder < 0) return 0;
  const elsewhere = pooled - position[heldAt(holder, color)];
  if (elsewhere === 0) return best;

  let reachable = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (seat === holder) continue;
    const share = isWithinReach(position, seat, holder) ? WEIGHTS.together : WEIGHTS.apart;
    reachable += position[heldAt(seat, color)] * share;
  }
  return (
    best + (reachable / elsewhere) * (sampleWorth(position[roleAt(holder)], color, pooled) - best)
  );
}

function cellRisk(position: Position, cell: number, color: number): number {
  const exposure =
    0.3 + 0.35 * LANDING[cell] * (position[At.Bag + color] + position[At.Center + color]);
  return RISK[position[cell]] * exposure * (position[At.Cured + color] ? WEIGHTS.curedShare : 1);
}

function boardRisk(position: Position): number {
  const { cells } = scored;
  // Dice lie too randomly for a branch on each cell to be foreseen.
  let count = 0;
  for (let cell = 0; cell < Count.Cells; cell++) {
    cells[count] = cell;
    count += -position[cell] >>> 31;
  }
  scored.cellCount = count;
  for (let region = 0; region < Count.Regions; region++) regionRisk[region] = 0;
  for (let index = 0; index < count; index++)
    regionRisk[regionOf(cells[index])] += cellRisk(position, cells[index], colorOf(cells[index]));
  let risk = 0;
  for (let region = 0; region < Count.Regions; region++) risk += regionRisk[region];
  const seats = position[At.Seats];
  for (let wait = 1; wait <= seats; wait++) {
    const region = position[regionAt(seatAfter(position, wait))];
    risk -= (WEIGHTS.guarded * regionRisk[region]) / wait;
    regionRisk[region] /= 2;
  }
  return risk;
}

/** What one more biohazard would cost. */
function biohazardCost(position: Position): number {
  if (position[At.HarmlessLeft] > 0) return 0;
  if (TO_ALARM[position[At.Track]] > 1) return WEIGHTS.space;
  return (
    WEIGHTS.space +
    WEIGHTS.epidemic +
    WEIGHTS.centerDieAtEpidemic * sumOfColors(position, At.Center)
  );
}

/** Dice in hand count only for what a reroll would bring, so that useful ones are spent first. */
function diceWorth(position: Position): number {
  const reroll = ((Count.Sides - 1) * WEIGHTS.freshDie - biohazardCost(position)) / Count.Sides;
  return (
    (position[At.Pending] === Pending.Reroll ? reroll : 0) +
    diceReady(position) * Math.max(0, reroll)
  );
}

export const centerCost = (position: Position) =>
  (WEIGHTS.centerDie + WEIGHTS.centerDieAtEpidemic / TO_ALARM[position[At.Track]]) *
  sumOfColors(position, At.Center);

export function bagCost(position: Position): number {
  const shortfall = Math.max(0, AMPLE_BAG - sumOfColors(position, At.Bag));
  return WEIGHTS.shortBag * shortfall * shortfall;
}

/** Every term but the cures. */
function boardScore(position: Position): number {
  const track = position[At.Track];
  const outbreaks = position[At.Outbreaks];
  return (
    WEIGHTS.start -
    WEIGHTS.space * track -
    (WEIGHTS.outbreak + WEIGHTS.outbreaksSquared * outbreaks) * outbreaks -
    boardRisk(position) -
    centerCost(position) -
    bagCost(position) +
    WEIGHTS.cdcDie * Math.min(USEFUL_CDC, sumOfColors(position, At.Cdc)) +
    WEIGHTS.sparedDie *
      ((position[At.SkipsInfection] ? RATE[track] : 0) + position[At.SparedDice]) +
    WEIGHTS.helicopter * position[At.Helicopters] +
    diceWorth(position)
  );
}

function colorToTry(position: Position): number {
  if (position[At.Pending] === Pending.Cure) return position[At.Trying];
  return position[At.Progress] === Progress.Tried
    ? -1
    : likeliestCure(position, position[At.Current]);
}

/** The hand-made logit of the chance of winning. */
export function score(position: Position): number {
  const trying = (scored.trying = colorToTry(position));
  const chance = trying < 0 ? 0 : cureChanceOf(position, position[At.Current], trying);
  let logit = boardScore(position);
  for (let color = 0; color < Count.Colors; color++) {
    let worth = WEIGHTS.cure;
    if (!position[At.Cured + color]) {
      const locked = sumOfSeats(position, At.Locked + color);
      scored.progress[color] = locked > 0 ? cureProgress(position, color) : 0;
      worth = WEIGHTS.cure * scored.progress[color] - WEIGHTS.lockedDie * locked;
      worth += WEIGHTS.wantedInCenter * Math.min(position[At.Center + color], locked > 0 ? 2 : 1);
      if (color === trying) worth += chance * (WEIGHTS.cure - worth);
    }
    logit += worth;
  }
  // A try for the last cure wins outright, so only its failure leaves the odds as they were.
  const isLastCure = sumOfColors(position, At.Cured) === Count.Colors - 1;
  return isLastCure ? logit - Math.log(1 - 0.98 * chance) : logit;
}
