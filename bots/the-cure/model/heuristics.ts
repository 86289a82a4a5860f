// Rules of thumb, for choices too small to plan.
import {
  At,
  cellOf,
  colorOf,
  Count,
  heldAt,
  regionAt,
  roleAt,
  sumOfSeats,
  type Position,
} from './position';
import { cureChance, GIVES_FREELY, LANDING, TO_ALARM } from './tables';

/** By the number of dice in a cell. */
const CROWDING = Float64Array.of(0, 1, 3, 9);

const danger = (position: Position, cell: number) =>
  CROWDING[position[cell]] * (0.05 + LANDING[cell]) * (4 + position[At.Bag + colorOf(cell)]);

function worstCellBetween(position: Position, first: number, end: number): number {
  let worst = -1;
  let most = 0;
  for (let cell = first; cell < end; cell++) {
    if (position[cell] === 0) continue;
    const here = danger(position, cell);
    if (here <= most) continue;
    most = here;
    worst = cell;
  }
  return worst;
}

/** The most dangerous cell of the board, or -1 if it is empty. */
export const worstCell = (position: Position) => worstCellBetween(position, 0, Count.Cells);

/** The most dangerous cell of a region, or -1 if it is empty. */
export const worstCellIn = (position: Position, region: number) =>
  worstCellBetween(position, cellOf(region, 0), cellOf(region + 1, 0));

/** How much harm one more die of a color is likely to do. */
export function threatOf(position: Position, color: number): number {
  let sum = 0;
  for (let cell = color; cell < Count.Cells; cell += Count.Colors) {
    sum += CROWDING[position[cell]] * LANDING[cell];
  }
  return sum;
}

/** Of the colors that the field at `at` has dice of, the one with the least threat. */
export function leastThreatening(position: Position, at: number): number {
  let chosen = -1;
  let least = Infinity;
  for (let color = 0; color < Count.Colors; color++) {
    const threat = position[at + color] > 0 ? threatOf(position, color) : Infinity;
    if (threat >= least) continue;
    least = threat;
    chosen = color;
  }
  return chosen;
}

export function teamSamples(position: Position, color: number): number {
  return sumOfSeats(position, At.Held + color);
}

/** Whether the reroll of one die could set off an epidemic, or end the game. */
export const isAlarmNear = (position: Position) =>
  TO_ALARM[position[At.Track]] === 1 && position[At.HarmlessLeft] === 0;

/** Whether `from` could give samples to `to` without either of them moving. */
export const isWithinReach = (position: Position, from: number, to: number) =>
  GIVES_FREELY[position[roleAt(from)]] === 1 || position[regionAt(from)] === position[regionAt(to)];

/**
 * Up to `most` dice to return from the Center, the least sampled colors first, or null if there
 * is none. With `sparing`, the colors that are being collected stay.
 */
export function colorsToClear(position: Position, most: number, sparing: boolean): number[] | null {
  const colors: number[] = [];
  for (let doneColors = 0; colors.length < most;) {
    let chosen = -1;
    let fewest = sparing ? 1 : Infinity;
    for (let color = 0; color < Count.Colors; color++) {
      if (position[At.Center + color] === 0 || doneColors & (1 << color)) continue;
      const samples = position[At.Cured + color] ? -1 : teamSamples(position, color);
      if (samples >= fewest) continue;
      fewest = samples;
      chosen = color;
    }
    if (chosen < 0) break;
    doneColors |= 1 << chosen;
    const count = Math.min(position[At.Center + chosen], most - colors.length);
    for (let die = 0; die < count; die++) colors.push(chosen);
  }
  return colors.length > 0 ? colors : null;
}

/** Over all players, the colors of which each holds samples, beyond the first. */
export function extraColorsHeld(position: Position): number {
  let extra = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    let colors = 0;
    for (let color = 0; color < Count.Colors; color++)
      if (position[heldAt(seat, color)] > 0) colors++;
    extra += Math.max(0, colors - 1);
  }
  return extra;
}

/** The color of which the team holds the most samples, or -1 if it holds none. */
export function mostSampled(position: Position): number {
  let chosen = -1;
  let most = 0;
  for (let color = 0; color < Count.Colors; color++) {
    const samples = teamSamples(position, color);
    if (samples <= most) continue;
    most = samples;
    chosen = color;
  }
  return chosen;
}

/** The chance that `seat` would cure a color with the samples that it holds. */
export const cureChanceOf = (position: Position, seat: number, color: number) =>
  cureChance(position[roleAt(seat)], color, position[heldAt(seat, color)]);

/** The color that `seat` is likeliest to cure, or -1 if no roll could succeed. */
export function likeliestCure(position: Position, seat: number): number {
  const held = heldAt(seat, 0);
  let chosen = -1;
  let best = 0;
  for (let color = 0; color < Count.Colors; color++) {
    if (position[held + color] === 0) continue;
    const chance = cureChanceOf(position, seat, color);
    if (chance <= best) continue;
    best = chance;
    chosen = color;
  }
  return chosen;
}
