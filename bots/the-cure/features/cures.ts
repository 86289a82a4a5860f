import { isWithinReach, teamSamples } from '../model/heuristics';
import {
  At,
  cellOf,
  Count,
  heldAt,
  lockedAt,
  regionAt,
  roleAt,
  seatAfter,
  sumOfColors,
  type Position,
} from '../model/position';
import { CURE_BONUS, cureChance, DICE_OF, GIVES_FREELY } from '../model/tables';
import { scored } from '../score/score';
import { Board, Cure, CURE_SIZE, Start } from './layout';

const { progress } = scored;
const samples = new Uint8Array(Count.Colors);
const byProgress = new Uint8Array(Count.Colors);

function describeCure(position: Position, color: number, out: Float32Array, at: number): void {
  const seats = position[At.Seats];
  const pooled = samples[color];
  out[at + Cure.center] = Math.min(4, position[At.Center + color]) / 3;
  out[at + Cure.inRegions] = out[Start.board + Board.inRegions + color];
  if (pooled === 0) return;

  let holder = 0;
  let held = 0;
  let holderWait = 0;
  for (let wait = 1; wait <= seats; wait++) {
    const seat = seatAfter(position, wait);
    if (position[heldAt(seat, color)] <= held) continue;
    held = position[heldAt(seat, color)];
    holder = seat;
    holderWait = wait;
  }
  const role = position[roleAt(holder)];
  out[at + Cure.progress] = progress[color];
  out[at + Cure.held] = held / 4;
  out[at + Cure.chance] = cureChance(role, color, held);
  out[at + Cure.pooledChance] = cureChance(role, color, pooled);
  out[at + Cure.heldByOthers] = (pooled - held) / 3;
  out[at + Cure.progressPerWait] = progress[color] / holderWait;
  out[at + Cure.chanceWithOneMore] = cureChance(role, color, held + 1);
  out[at + Cure.holderGivesFreely] = GIVES_FREELY[role] ? progress[color] : 0;
  out[at + Cure.holderHasBonus] = CURE_BONUS[role] > 0 ? progress[color] : 0;
  const free = DICE_OF[role] - sumOfColors(position, lockedAt(holder, 0));
  out[at + Cure.besideHolder] = position[cellOf(position[regionAt(holder)], color)] / 3;
  out[at + Cure.holderFreeDice] = (free * progress[color]) / 2;
  if (pooled === held) return;
  for (let seat = 0; seat < seats; seat++) {
    if (seat === holder || !isWithinReach(position, seat, holder)) continue;
    out[at + Cure.heldWithinReach] += position[heldAt(seat, color)] / 2;
  }
}

export function describeCures(position: Position, out: Float32Array): void {
  let count = 0;
  for (let color = 0; color < Count.Colors; color++) {
    if (position[At.Cured + color]) continue;
    samples[color] = teamSamples(position, color);
    let rank = count++;
    for (; rank > 0 && progress[byProgress[rank - 1]] < progress[color]; rank--) {
      byProgress[rank] = byProgress[rank - 1];
    }
    byProgress[rank] = color;
  }
  for (let rank = 0; rank < count; rank++) {
    describeCure(position, byProgress[rank], out, Start.cure + CURE_SIZE * rank);
  }
}
