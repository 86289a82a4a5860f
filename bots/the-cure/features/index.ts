import { EVENTS, ROLES, TRACK } from '../../../src/games/the-cure/rules';
import { diceReady, flightsReady, sailsReady, samplesReady, treatsReady } from '../model/dice';
import { chanceOf, likeliestCure, teamSamples } from '../model/heuristics';
import { colorToTry, cureProgress } from '../score/score';
import {
  At,
  currentRegion,
  currentRole,
  Pending,
  Slot,
  sumOfColors,
  type Position,
} from '../model/position';
import * as T from '../model/tables';

/** Each group of features is written by one function, and starts where the last one ends. */
export const enum Size {
  Clocks = 36,
  Events = 24,
  Board = 38,
  Dice = 28,
  Roles = 25,
  Seat = 8,
  Cure = 12,
}

const enum Start {
  Clocks = 0,
  Events = Clocks + Size.Clocks,
  Board = Events + Size.Events,
  Dice = Board + Size.Board,
  Roles = Dice + Size.Dice,
  Seats = Roles + Size.Roles,
  Cures = Seats + 5 * Size.Seat,
  End = Cures + 4 * Size.Cure,
}

export const FEATURE_COUNT: number = Start.End;

/** By the number of dice in a cell: roughly its chance of breaking out soon, if dice land there. */
const HEAT = Float64Array.of(0, 0.06, 0.3, 1);

/** Filled by `describeBoard`, for the groups after it. */
const regionHeat = new Float64Array(6);
const progress = new Float64Array(4);
const byProgress = new Uint8Array(4);

const above = (value: number, floor: number) => (value > floor ? value - floor : 0);

function describeClocks(position: Position, out: Float32Array, at: number): void {
  const track = position[At.Track];
  const bag = sumOfColors(position, At.Bag);
  const center = sumOfColors(position, At.Center);
  out[at] = track / TRACK.end;
  out[at + 1] = above(track, 16) / 8;
  out[at + 2] = above(track, 23) / 3;
  out[at + 3 + (track >> 2)] = 0.5;
  out[at + 9 + T.TO_ALARM[track]] = 0.5;
  out[at + 14] = position[At.Outbreaks] / 5;
  out[at + 15] = above(position[At.Outbreaks], 3) / 3;
  out[at + 16] = above(position[At.Outbreaks], 5) / 2;
  out[at + 17] = above(26, bag) / 16;
  out[at + 18] = above(16, bag) / 8;
  out[at + 19] = above(2 * T.RATE[track] + 1, bag) / 5;
  out[at + 20] = Number(bag < T.RATE[track] && !position[At.QuietNight]);
  out[at + 21] = center / 5;
  if (track < 24) out[at + 21 + T.TO_ALARM[track]] = center / 5;
  out[at + 26 + sumOfColors(position, At.Cured)] = 1;
  for (let color = 0; color < 4; color++) out[at + 30 + color] = position[At.Cured + color] / 2;
  out[at + 34] = Number(track === TRACK.end - 1);
  out[at + 35] = position[At.Helicopters] / 2;
}

function describeEvents(position: Position, out: Float32Array, at: number): void {
  const cdc = sumOfColors(position, At.Cdc);
  out[at] = Math.min(cdc, 3) / 3;
  out[at + 1] = above(cdc, 3) / 3;
  out[at + 2] = position[At.QuietNight];
  out[at + 3] = position[At.EarlyWarning];
  for (let slot = At.Events; slot < At.QuietNight; slot++) {
    const event = position[slot];
    if (event < Slot.Bought) out[at + 4 + event + (cdc >= T.COST[event] ? EVENTS.length : 0)] = 0.5;
  }
}

function describeBoard(position: Position, out: Float32Array, at: number): void {
  const perDie = 1 / Math.max(1, sumOfColors(position, At.Bag));
  const drawn = position[At.QuietNight]
    ? 0
    : T.RATE[position[At.Track]] - position[At.EarlyWarning];
  for (let region = 0; region < 6; region++) {
    let heat = 0;
    for (let color = 0; color < 4; color++) {
      const cell = 4 * region + color;
      const dice = position[cell];
      if (dice === 0) continue;
      const landing = T.LANDING[cell];
      const fromBag = landing * position[At.Bag + color] * perDie;
      const group = at + 6 * (dice - 1);
      out[group + position[At.Cured + color]] += 0.25;
      out[group + 2] += 4 * fromBag;
      out[group + 3] += drawn * fromBag;
      out[group + 4] += (landing * position[At.Center + color]) / T.TO_ALARM[position[At.Track]];
      out[group + 5] += landing;
      if (dice === 3) out[at + 18] += 8 * fromBag * HEAT[position[(cell + 4) % At.Center]];
      out[at + 20 + color] += dice / 8;
      heat += HEAT[dice] * (0.1 + 6 * fromBag);
    }
    regionHeat[region] = heat;
    out[at + 19] = Math.max(out[at + 19], heat);
  }
  for (let color = 0; color < 4; color++) {
    out[at + 24 + color] = position[At.Bag + color] * perDie;
    out[at + 28 + color] = position[At.Center + color] / 4;
    if (!position[At.Cured + color]) continue;
    out[at + 32] += position[At.Center + color] / 4;
    out[at + 33] += Number(position[At.Center + color] > 0) / 2;
    out[at + 34] += position[At.Bag + color] * perDie;
  }
  const trying = colorToTry(position);
  if (trying < 0) return;
  const chance = chanceOf(position, position[At.Current], trying);
  out[at + 35] = chance;
  out[at + 36] = sumOfColors(position, At.Cured) === 3 ? chance : 0;
  out[at + 37] = (chance * position[At.Center + trying]) / 3;
}

/** The dice in hand and in the air, and what there is for them to do. */
function describeDice(position: Position, out: Float32Array, at: number): void {
  const pending: Pending = position[At.Pending];
  const ready = diceReady(position);
  if (pending === Pending.Cure) out[at] = 1;
  if (pending !== Pending.Reroll && ready === 0) return;

  const region = currentRegion(position);
  const seat = position[At.Current];
  const treats = treatsReady(position);
  const samples = samplesReady(position);
  let reachable = regionHeat[region];
  for (let other = 0; other < 6; other++) {
    const canGo = flightsReady(position) > 0 || T.distance(region, other) <= sailsReady(position);
    if (canGo) reachable = Math.max(reachable, regionHeat[other]);
  }
  let uncured = 0;
  let collected = 0;
  let collectedHere = 0;
  for (let color = 0; color < 4; color++) {
    if (!position[At.Cured + color]) uncured += position[At.Center + color];
    if (position[At.Held + 4 * seat + color] === 0) continue;
    collected += position[At.Center + color];
    collectedHere += position[4 * region + color];
  }
  const center = sumOfColors(position, At.Center);
  out[at + 1] = ready / 4;
  out[at + 2] = treats / 4;
  out[at + 3] = samples / 3;
  out[at + 4] = Math.min(1, flightsReady(position)) / 2;
  out[at + 5] = Math.min(2, sailsReady(position)) / 3;
  out[at + 6] = Math.min(center, 3 * position[At.Ready + T.CONTAIN]) / 3;
  out[at + 7] = position[At.Ready + T.CROSS] / 2;
  out[at + 8] = Math.min(samples, uncured) / 2;
  out[at + 9] = Math.min(samples, collected) / 2;
  out[at + 10] = Math.min(samples, collected + Math.min(treats, collectedHere)) / 2;
  out[at + 11] = (Math.min(treats, 2) * regionHeat[region]) / 2;
  out[at + 12] = (Math.min(treats, 2) * reachable) / 2;
  out[at + 13] = Math.min(treats, center + 2 * sumOfColors(position, 4 * region)) / 4;
  out[at + 14] = position[At.Shielded];
  out[at + 15] = position[At.FieldHospital];
  out[at + 16] = position[At.Ready + T.HELICOPTER] / 2;
  out[at + 17] = currentRole(position) === T.SPECIALIST ? reachable - regionHeat[region] : 0;
  if (pending !== Pending.Reroll) return;

  const isLastStraw = T.TO_ALARM[position[At.Track]] === 1 && !position[At.Shielded];
  out[at + 18] = 0.5;
  out[at + 19] = Number(isLastStraw) / 2;
  out[at + 20] = isLastStraw ? center / 6 : 0;
  out[at + 21] = regionHeat[region] / 2;
  out[at + 22] = reachable / 2;
  out[at + 23] = Math.min(1, uncured) / 2;
  out[at + 24] = Math.min(1, collected) / 2;
  out[at + 25] = Math.min(samples, collectedHere) / 2;
  out[at + 26] = treats > 0 ? (out[Start.Board + 19] - reachable) / 2 : 0;
  out[at + 27] = position[At.Track] === TRACK.end - 1 && !position[At.Shielded] ? 1 : 0;
}

function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  out[Start.Roles + 3 * ROLES.length + seats - 2] = 0.5;
  for (let wait = 0; wait < seats; wait++) {
    const seat = (position[At.Current] + wait) % seats;
    const role = position[At.Role + seat];
    const region = position[At.Region + seat];
    out[Start.Roles + role] = 2 / seats;
    if (wait < 2) out[Start.Roles + (wait + 1) * ROLES.length + role] = 0.5;

    // The current player has a place of his own; the rest follow in the order of their turns.
    const at = Start.Seats + Size.Seat * wait;
    const locked = sumOfColors(position, At.Locked + 4 * seat);
    const likeliest = likeliestCure(position, seat);
    out[at] = locked / 4;
    out[at + 1] = above(locked + 3, T.DICE_OF[role]) / 2;
    out[at + 2] = regionHeat[region];
    out[at + 3] = Math.max(regionHeat[(region + 1) % 6], regionHeat[(region + 5) % 6]);
    out[at + 4] = sumOfColors(position, 4 * region) / 5;
    out[at + 5] = likeliest < 0 ? 0 : chanceOf(position, seat, likeliest);
    for (let color = 0; color < 4; color++) {
      if (position[At.Held + 4 * seat + color] === 0) continue;
      out[at + 6] += Math.min(2, position[At.Center + color] + position[4 * region + color]) / 3;
    }
    out[at + 7] = Number(region === position[At.Region + ((seat + 1) % seats)]) / 2;
  }
}

function describeCure(position: Position, color: number, out: Float32Array, at: number): void {
  const seats = position[At.Seats];
  const pooled = teamSamples(position, color);
  out[at] = Math.min(4, position[At.Center + color]) / 3;
  out[at + 1] = out[Start.Board + 20 + color];
  if (pooled === 0) return;

  let holder = 0;
  let most = 0;
  let turnsOff = 0;
  for (let wait = 1; wait <= seats; wait++) {
    const seat = (position[At.Current] + wait) % seats;
    if (position[At.Held + 4 * seat + color] <= most) continue;
    most = position[At.Held + 4 * seat + color];
    holder = seat;
    turnsOff = wait;
  }
  const role = position[At.Role + holder];
  out[at + 2] = progress[color];
  out[at + 3] = most / 4;
  out[at + 4] = chanceOf(position, holder, color);
  out[at + 5] = T.cureChance(role, color, pooled);
  out[at + 6] = (pooled - most) / 3;
  out[at + 7] = progress[color] / turnsOff;
  out[at + 8] = T.cureChance(role, color, most + 1);
  out[at + 9] = role === T.RESEARCHER ? progress[color] : 0;
  out[at + 10] = T.BONUS_OF[role] > 0 ? progress[color] : 0;
  for (let seat = 0; seat < seats; seat++) {
    const isNear =
      position[At.Role + seat] === T.RESEARCHER ||
      position[At.Region + seat] === position[At.Region + holder];
    if (seat !== holder && isNear) out[at + 11] += position[At.Held + 4 * seat + color] / 2;
  }
}

/** The uncured colors, nearest to a cure first. */
function describeCures(position: Position, out: Float32Array): void {
  let count = 0;
  for (let color = 0; color < 4; color++) {
    if (position[At.Cured + color]) continue;
    progress[color] = cureProgress(position, color);
    let rank = count++;
    for (; rank > 0 && progress[byProgress[rank - 1]] < progress[color]; rank--) {
      byProgress[rank] = byProgress[rank - 1];
    }
    byProgress[rank] = color;
  }
  for (let rank = 0; rank < count; rank++) {
    describeCure(position, byProgress[rank], out, Start.Cures + Size.Cure * rank);
  }
}

export function features(position: Position, out: Float32Array): void {
  describeClocks(position, out, Start.Clocks);
  describeEvents(position, out, Start.Events);
  describeBoard(position, out, Start.Board);
  describeDice(position, out, Start.Dice);
  describeSeats(position, out);
  describeCures(position, out);
}
