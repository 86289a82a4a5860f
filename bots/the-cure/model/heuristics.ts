// Rules of thumb, for choices too small to plan.
import { At, currentRole, sumOfColors, type Position } from './position';
import { COST, cureChance, LANDING, RESEARCHER } from './tables';

/** By the number of dice in a cell. */
const CROWDING = Float64Array.of(0, 1, 3, 9);
/** The least chance of a cure for which the Researcher lends her samples out of turn. */
const WORTH_A_TRY = 0.15;

const danger = (position: Position, cell: number) =>
  CROWDING[position[cell]] * (0.05 + LANDING[cell]) * (4 + position[At.Bag + (cell & 3)]);

/** The most dangerous of the cells from `first` up to `end`, or -1 if they are empty. */
export function worstCell(position: Position, first: number, end: number): number {
  let worst = -1;
  let most = 0;
  for (let cell = first; cell < end; cell++) {
    if (danger(position, cell) <= most) continue;
    most = danger(position, cell);
    worst = cell;
  }
  return worst;
}

/** How much harm one more die of a color is likely to do. */
function menace(position: Position, color: number): number {
  let sum = 0;
  for (let cell = color; cell < At.Center; cell += 4)
    sum += CROWDING[position[cell]] * LANDING[cell];
  return sum;
}

/** Of the colors that `counts` has dice of from `at`, the one with the highest `sign * menace`. */
export function byMenace(position: Position, counts: Uint8Array, at: number, sign: 1 | -1): number {
  let chosen = -1;
  let highest = -Infinity;
  for (let color = 0; color < 4; color++) {
    if (counts[at + color] === 0 || sign * menace(position, color) <= highest) continue;
    highest = sign * menace(position, color);
    chosen = color;
  }
  return chosen;
}

export function teamSamples(position: Position, color: number): number {
  let sum = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) sum += position[At.Held + 4 * seat + color];
  return sum;
}

/** Over all players, the colors of which each holds samples, beyond his first. */
export function extraColorsHeld(position: Position): number {
  let extra = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    let colors = 0;
    for (let color = 0; color < 4; color++) if (position[At.Held + 4 * seat + color] > 0) colors++;
    extra += Math.max(0, colors - 1);
  }
  return extra;
}

/** The color with the most samples, or -1 if there are none. */
export function focus(position: Position): number {
  let chosen = -1;
  let most = 0;
  for (let color = 0; color < 4; color++) {
    const samples = teamSamples(position, color);
    if (samples <= most) continue;
    most = samples;
    chosen = color;
  }
  return chosen;
}

export const chanceOf = (position: Position, seat: number, color: number) =>
  cureChance(position[At.Role + seat], color, position[At.Held + 4 * seat + color]);

/** The color that `seat` is likeliest to cure, or -1 if no roll could succeed. */
export function likeliestCure(position: Position, seat: number): number {
  let chosen = -1;
  let best = 0;
  for (let color = 0; color < 4; color++) {
    const chance = chanceOf(position, seat, color);
    if (chance <= best) continue;
    best = chance;
    chosen = color;
  }
  return chosen;
}

export function seatOf(position: Position, role: number): number {
  for (let seat = 0; seat < position[At.Seats]; seat++)
    if (position[At.Role + seat] === role) return seat;
  return -1;
}

/** The color with which the Researcher could best improve the current player's try, or -1. */
export function colorToLend(position: Position): number {
  const lender = seatOf(position, RESEARCHER);
  const seat = position[At.Current];
  if (lender < 0 || lender === seat) return -1;
  const own = likeliestCure(position, seat);
  let best = Math.max(WORTH_A_TRY, own < 0 ? 0 : chanceOf(position, seat, own));
  let chosen = -1;
  for (let color = 0; color < 4; color++) {
    const pooled = position[At.Held + 4 * seat + color] + position[At.Held + 4 * lender + color];
    const chance = cureChance(currentRole(position), color, pooled);
    if (chance <= best) continue;
    best = chance;
    chosen = color;
  }
  return chosen;
}

export const canBuy = (position: Position, event: number) =>
  (position[At.Events] === event ||
    position[At.Events + 1] === event ||
    position[At.Events + 2] === event) &&
  sumOfColors(position, At.Cdc) >= COST[event];
