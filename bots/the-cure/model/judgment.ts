// Rules of thumb, for choices too small to plan.
import { At, currentRole, sumOfColors, type State } from './state';
import { COST, cureChance, LANDING, RESEARCHER } from './tables';

/** By the number of dice in a cell. */
const CROWDING = Float64Array.of(0, 1, 3, 9);
/** The least chance of a cure for which the Researcher lends her samples out of turn. */
const WORTH_A_TRY = 0.15;

const danger = (s: State, cell: number) =>
  CROWDING[s[cell]] * (0.05 + LANDING[cell]) * (4 + s[At.Bag + (cell & 3)]);

/** The most dangerous of the cells from `first` up to `end`, or -1 if they are empty. */
export function worstCell(s: State, first: number, end: number): number {
  let worst = -1;
  let most = 0;
  for (let cell = first; cell < end; cell++) {
    if (danger(s, cell) <= most) continue;
    most = danger(s, cell);
    worst = cell;
  }
  return worst;
}

/** How much harm one more die of a color is likely to do. */
function menace(s: State, color: number): number {
  let sum = 0;
  for (let cell = color; cell < At.Center; cell += 4) sum += CROWDING[s[cell]] * LANDING[cell];
  return sum;
}

/** Of the colors that `counts` has dice of from `at`, the one with the highest `sign * menace`. */
export function byMenace(s: State, counts: Uint8Array, at: number, sign: 1 | -1): number {
  let chosen = -1;
  let highest = -Infinity;
  for (let color = 0; color < 4; color++) {
    if (counts[at + color] === 0 || sign * menace(s, color) <= highest) continue;
    highest = sign * menace(s, color);
    chosen = color;
  }
  return chosen;
}

export function teamSamples(s: State, color: number): number {
  let sum = 0;
  for (let seat = 0; seat < s[At.Seats]; seat++) sum += s[At.Held + 4 * seat + color];
  return sum;
}

/** Over all players, the colors of which each holds samples, beyond his first. */
export function extraColorsHeld(s: State): number {
  let extra = 0;
  for (let seat = 0; seat < s[At.Seats]; seat++) {
    let colors = 0;
    for (let color = 0; color < 4; color++) if (s[At.Held + 4 * seat + color] > 0) colors++;
    extra += Math.max(0, colors - 1);
  }
  return extra;
}

/** The color with the most samples, or -1 if there are none. */
export function focus(s: State): number {
  let chosen = -1;
  let most = 0;
  for (let color = 0; color < 4; color++) {
    const samples = teamSamples(s, color);
    if (samples <= most) continue;
    most = samples;
    chosen = color;
  }
  return chosen;
}

export const chanceOf = (s: State, seat: number, color: number) =>
  cureChance(s[At.Role + seat], color, s[At.Held + 4 * seat + color]);

/** The color that `seat` is likeliest to cure, or -1 if no roll could succeed. */
export function likeliestCure(s: State, seat: number): number {
  let chosen = -1;
  let best = 0;
  for (let color = 0; color < 4; color++) {
    const chance = chanceOf(s, seat, color);
    if (chance <= best) continue;
    best = chance;
    chosen = color;
  }
  return chosen;
}

export function seatOf(s: State, role: number): number {
  for (let seat = 0; seat < s[At.Seats]; seat++) if (s[At.Role + seat] === role) return seat;
  return -1;
}

/** The color with which the Researcher could best improve the current player's try, or -1. */
export function colorToLend(s: State): number {
  const lender = seatOf(s, RESEARCHER);
  const seat = s[At.Current];
  if (lender < 0 || lender === seat) return -1;
  const own = likeliestCure(s, seat);
  let best = Math.max(WORTH_A_TRY, own < 0 ? 0 : chanceOf(s, seat, own));
  let chosen = -1;
  for (let color = 0; color < 4; color++) {
    const pooled = s[At.Held + 4 * seat + color] + s[At.Held + 4 * lender + color];
    const chance = cureChance(currentRole(s), color, pooled);
    if (chance <= best) continue;
    best = chance;
    chosen = color;
  }
  return chosen;
}

export const canBuy = (s: State, event: number) =>
  (s[At.Events] === event || s[At.Events + 1] === event || s[At.Events + 2] === event) &&
  sumOfColors(s, At.Cdc) >= COST[event];
