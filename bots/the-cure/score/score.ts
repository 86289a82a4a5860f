import { diceReady } from '../model/dice';
import { chanceOf, likeliestCure } from '../model/heuristics';
import { At, Pending, Progress, sumOfColors, type Position } from '../model/position';
import { cureChance, LANDING, RATE, RESEARCHER, TO_ALARM } from '../model/tables';
import { W } from './weights';

/** Below this many dice the bag is a worry. */
const AMPLE_BAG = 18;
const USEFUL_SAMPLES = 4;
const USEFUL_CDC = 4;

const regionRisk = new Float64Array(6);

const sampleWorth = (role: number, color: number, samples: number) =>
  W.sample * Math.min(samples, USEFUL_SAMPLES) + W.odds * cureChance(role, color, samples);

/** How far an uncured color is toward its cure, from 0 to 1. */
export function cureProgress(position: Position, color: number): number {
  let holder = -1;
  let best = 0;
  let pooled = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    const held = position[At.Held + 4 * seat + color];
    if (held === 0) continue;
    pooled += held;
    const worth = sampleWorth(position[At.Role + seat], color, held);
    if (worth <= best) continue;
    best = worth;
    holder = seat;
  }
  if (holder < 0) return 0;
  const elsewhere = pooled - position[At.Held + 4 * holder + color];
  if (elsewhere === 0) return best;

  let reach = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (seat === holder) continue;
    const isNear =
      position[At.Role + seat] === RESEARCHER ||
      position[At.Region + seat] === position[At.Region + holder];
    reach += position[At.Held + 4 * seat + color] * (isNear ? W.together : W.apart);
  }
  return (
    best + (reach / elsewhere) * (sampleWorth(position[At.Role + holder], color, pooled) - best)
  );
}

export function cellRisk(position: Position, cell: number): number {
  const color = cell & 3;
  const height =
    position[cell] === 1
      ? W.one
      : position[cell] === 2
        ? W.two
        : position[cell] === 3
          ? W.three
          : 0;
  const exposure =
    0.3 + 0.35 * LANDING[cell] * (position[At.Bag + color] + position[At.Center + color]);
  return height * exposure * (position[At.Cured + color] ? W.curedShare : 1);
}

function boardRisk(position: Position): number {
  let risk = 0;
  for (let region = 0; region < 6; region++) {
    let here = 0;
    for (let cell = 4 * region; cell < 4 * region + 4; cell++)
      if (position[cell]) here += cellRisk(position, cell);
    regionRisk[region] = here;
    risk += here;
  }
  const seats = position[At.Seats];
  for (let wait = 1; wait <= seats; wait++) {
    const region = position[At.Region + ((position[At.Current] + wait) % seats)];
    risk -= (W.guarded * regionRisk[region]) / wait;
    regionRisk[region] /= 2;
  }
  return risk;
}

/** What one more biohazard would cost. */
function biohazardCost(position: Position): number {
  if (position[At.Shielded]) return 0;
  if (TO_ALARM[position[At.Track]] > 1) return W.space;
  return W.space + W.epidemic + W.centerDieAtEpidemic * sumOfColors(position, At.Center);
}

/** Dice in hand count only for what a reroll would bring, so that useful ones are spent first. */
function diceWorth(position: Position): number {
  const reroll = (5 * W.freshDie - biohazardCost(position)) / 6;
  return (
    (position[At.Pending] === Pending.Reroll ? reroll : 0) +
    diceReady(position) * Math.max(0, reroll)
  );
}

export const centerCost = (position: Position) =>
  (W.centerDie + W.centerDieAtEpidemic / TO_ALARM[position[At.Track]]) *
  sumOfColors(position, At.Center);

export function bagCost(position: Position): number {
  const shortfall = Math.max(0, AMPLE_BAG - sumOfColors(position, At.Bag));
  return W.shortBag * shortfall * shortfall;
}

function standing(position: Position): number {
  const track = position[At.Track];
  const outbreaks = position[At.Outbreaks];
  return (
    W.start -
    W.space * track -
    (W.outbreak + W.outbreaksSquared * outbreaks) * outbreaks -
    boardRisk(position) -
    centerCost(position) -
    bagCost(position) +
    W.cdcDie * Math.min(USEFUL_CDC, sumOfColors(position, At.Cdc)) +
    W.sparedDie * (position[At.QuietNight] * RATE[track] + position[At.EarlyWarning]) +
    W.helicopter * position[At.Helicopters] +
    diceWorth(position)
  );
}

/** The color that the current player is about to try for, or -1. */
export function colorToTry(position: Position): number {
  if (position[At.Pending] === Pending.Cure) return position[At.Trying];
  return position[At.Progress] === Progress.Tried
    ? -1
    : likeliestCure(position, position[At.Current]);
}

/** The hand-made logit of the chance of winning. */
export function score(position: Position): number {
  const trying = colorToTry(position);
  const chance = trying < 0 ? 0 : chanceOf(position, position[At.Current], trying);
  let logit = standing(position);
  for (let color = 0; color < 4; color++) {
    let worth = W.cure;
    if (!position[At.Cured + color]) {
      let locked = 0;
      for (let at = color; at < 4 * position[At.Seats]; at += 4) locked += position[At.Locked + at];
      worth = W.cure * cureProgress(position, color) - W.lockedDie * locked;
      worth += W.wantedInCenter * Math.min(position[At.Center + color], locked > 0 ? 2 : 1);
      if (color === trying) worth += chance * (W.cure - worth);
    }
    logit += worth;
  }
  // A try for the last cure wins outright, so only its failure leaves the odds as they were.
  const isLastCure = sumOfColors(position, At.Cured) === 3;
  return isLastCure ? logit - Math.log(1 - 0.98 * chance) : logit;
}
