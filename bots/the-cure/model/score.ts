import { diceReady } from './dice';
import { chanceOf, likeliestCure } from './judgment';
import { At, Pending, Progress, sumOfColors, type State } from './state';
import { cureChance, LANDING, RATE, RESEARCHER, TO_ALARM } from './tables';
import { W } from './weights';

/** Below this many dice the bag is a worry. */
const AMPLE_BAG = 18;
const USEFUL_SAMPLES = 4;
const USEFUL_CDC = 4;

const regionRisk = new Float64Array(6);

const sampleWorth = (role: number, color: number, samples: number) =>
  W.sample * Math.min(samples, USEFUL_SAMPLES) + W.odds * cureChance(role, color, samples);

/** How far an uncured color is toward its cure, from 0 to 1. */
export function cureProgress(s: State, color: number): number {
  let holder = -1;
  let best = 0;
  let pooled = 0;
  for (let seat = 0; seat < s[At.Seats]; seat++) {
    const held = s[At.Held + 4 * seat + color];
    if (held === 0) continue;
    pooled += held;
    const worth = sampleWorth(s[At.Role + seat], color, held);
    if (worth <= best) continue;
    best = worth;
    holder = seat;
  }
  if (holder < 0) return 0;
  const elsewhere = pooled - s[At.Held + 4 * holder + color];
  if (elsewhere === 0) return best;

  let reach = 0;
  for (let seat = 0; seat < s[At.Seats]; seat++) {
    if (seat === holder) continue;
    const isNear =
      s[At.Role + seat] === RESEARCHER || s[At.Region + seat] === s[At.Region + holder];
    reach += s[At.Held + 4 * seat + color] * (isNear ? W.together : W.apart);
  }
  return best + (reach / elsewhere) * (sampleWorth(s[At.Role + holder], color, pooled) - best);
}

export function cellRisk(s: State, cell: number): number {
  const color = cell & 3;
  const height = s[cell] === 1 ? W.one : s[cell] === 2 ? W.two : s[cell] === 3 ? W.three : 0;
  const exposure = 0.3 + 0.35 * LANDING[cell] * (s[At.Bag + color] + s[At.Center + color]);
  return height * exposure * (s[At.Cured + color] ? W.curedShare : 1);
}

function boardRisk(s: State): number {
  let risk = 0;
  for (let region = 0; region < 6; region++) {
    let here = 0;
    for (let cell = 4 * region; cell < 4 * region + 4; cell++)
      if (s[cell]) here += cellRisk(s, cell);
    regionRisk[region] = here;
    risk += here;
  }
  const seats = s[At.Seats];
  for (let wait = 1; wait <= seats; wait++) {
    const region = s[At.Region + ((s[At.Current] + wait) % seats)];
    risk -= (W.guarded * regionRisk[region]) / wait;
    regionRisk[region] /= 2;
  }
  return risk;
}

/** What one more biohazard would cost. */
function biohazardCost(s: State): number {
  if (s[At.Shielded]) return 0;
  if (TO_ALARM[s[At.Track]] > 1) return W.space;
  return W.space + W.epidemic + W.centerDieAtEpidemic * sumOfColors(s, At.Center);
}

/** Dice in hand count only for what a reroll would bring, so that useful ones are spent first. */
function diceWorth(s: State): number {
  const reroll = (5 * W.freshDie - biohazardCost(s)) / 6;
  return (s[At.Pending] === Pending.Reroll ? reroll : 0) + diceReady(s) * Math.max(0, reroll);
}

export const centerCost = (s: State) =>
  (W.centerDie + W.centerDieAtEpidemic / TO_ALARM[s[At.Track]]) * sumOfColors(s, At.Center);

export function bagCost(s: State): number {
  const shortfall = Math.max(0, AMPLE_BAG - sumOfColors(s, At.Bag));
  return W.shortBag * shortfall * shortfall;
}

function standing(s: State): number {
  const track = s[At.Track];
  const outbreaks = s[At.Outbreaks];
  return (
    W.start -
    W.space * track -
    (W.outbreak + W.outbreaksSquared * outbreaks) * outbreaks -
    boardRisk(s) -
    centerCost(s) -
    bagCost(s) +
    W.cdcDie * Math.min(USEFUL_CDC, sumOfColors(s, At.Cdc)) +
    W.sparedDie * (s[At.QuietNight] * RATE[track] + s[At.EarlyWarning]) +
    W.helicopter * s[At.Helicopters] +
    diceWorth(s)
  );
}

/** The color that the current player is about to try for, or -1. */
export function colorToTry(s: State): number {
  if (s[At.Pending] === Pending.Cure) return s[At.Trying];
  return s[At.Progress] === Progress.Tried ? -1 : likeliestCure(s, s[At.Current]);
}

/** The hand-made logit of the chance of winning. */
export function score(s: State): number {
  const trying = colorToTry(s);
  const chance = trying < 0 ? 0 : chanceOf(s, s[At.Current], trying);
  let logit = standing(s);
  for (let color = 0; color < 4; color++) {
    let worth = W.cure;
    if (!s[At.Cured + color]) {
      let locked = 0;
      for (let at = color; at < 4 * s[At.Seats]; at += 4) locked += s[At.Locked + at];
      worth = W.cure * cureProgress(s, color) - W.lockedDie * locked;
      worth += W.wantedInCenter * Math.min(s[At.Center + color], locked > 0 ? 2 : 1);
      if (color === trying) worth += chance * (W.cure - worth);
    }
    logit += worth;
  }
  // A try for the last cure wins outright, so only its failure leaves the odds as they were.
  const isLastCure = sumOfColors(s, At.Cured) === 3;
  return isLastCure ? logit - Math.log(1 - 0.98 * chance) : logit;
}
