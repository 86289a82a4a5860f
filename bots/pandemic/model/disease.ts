import { CUBES_PER_CITY, FATAL_OUTBREAK, setOf } from '../../../src/games/pandemic/rules';
import { LOST, ONGOING } from '../../search';
import { BIT, Count, DRIVES, LINKS, NONE, SUIT } from './map';
import { At, cubesAt, isCured, isEradicated, type Position } from './position';

const CUBES_PER_COLOR = setOf({ edition: 2 }).cubes.blue;

/** The higher bit of each color's pair. */
const TWO_OR_MORE = 0b10101010;

export function addCubes(position: Position, city: number, color: number, count: number): void {
  const packed = (position[At.Cubes + city] += count << (2 * color));
  position[At.CubesOnBoard + color] += count;
  if (color === SUIT[city]) position[At.Exposure] += count * position[At.OddsSoon + city];
  if (packed & TWO_OR_MORE) position[At.Hot + SUIT[city]] |= BIT[city];
  else position[At.Hot + SUIT[city]] &= ~BIT[city];
}

export function checkEradication(position: Position, color: number): void {
  if (position[At.CubesOnBoard + color] === 0) {
    position[At.Eradicated] |= position[At.Cured] & (1 << color);
  }
}

export function removeCubes(position: Position, city: number, color: number, count: number): void {
  addCubes(position, city, color, -count);
  checkEradication(position, color);
}

export function sweepMedicsCity(position: Position): void {
  if (position[At.Medic] === NONE) return;
  const city = position[At.Pawn + position[At.Medic]];
  if (position[At.Cubes + city] === 0) return;
  for (let color = 0; color < Count.Colors; color++) {
    if (isCured(position, color))
      removeCubes(position, city, color, cubesAt(position, city, color));
  }
}

export function isQuarantined(position: Position, city: number): boolean {
  const seat = position[At.Quarantine];
  return seat !== NONE && DRIVES[position[At.Pawn + seat] * Count.Cities + city] <= 1;
}

export function isBlocked(position: Position, city: number, color: number): boolean {
  if (isEradicated(position, color) || isQuarantined(position, city)) return true;
  const medic = position[At.Medic];
  return medic !== NONE && position[At.Pawn + medic] === city && isCured(position, color);
}

/** How many cities next to `city` would break out with it. */
export function fullNeighbors(position: Position, city: number, color: number): number {
  const links = LINKS[city];
  let count = 0;
  for (let link = 0; link < links.length; link++) {
    if (cubesAt(position, links[link], color) === CUBES_PER_CITY) count++;
  }
  return count;
}

/** Places what fits, and says whether the city breaks out. */
function overflows(position: Position, city: number, color: number, due: number): boolean {
  if (isBlocked(position, city, color)) return false;
  const fitting = Math.min(due, CUBES_PER_CITY - cubesAt(position, city, color));
  const placed = Math.min(fitting, CUBES_PER_COLOR - position[At.CubesOnBoard + color]);
  addCubes(position, city, color, placed);
  if (placed < fitting) position[At.Status] = LOST;
  return placed === fitting && fitting < due;
}

const chain = new Uint8Array(Count.Cities);
const inChain = new Uint8Array(Count.Cities);

/** Resolves one infection card, with any chain of outbreaks. */
export function infect(position: Position, origin: number, count: number): void {
  const color = SUIT[origin];
  if (!overflows(position, origin, color, count)) return;
  inChain.fill(0);
  inChain[origin] = 1;
  chain[0] = origin;
  for (let next = 0, length = 1; next < length; next++) {
    if (++position[At.Outbreaks] >= FATAL_OUTBREAK) position[At.Status] = LOST;
    const links = LINKS[chain[next]];
    for (let link = 0; link < links.length && position[At.Status] === ONGOING; link++) {
      const city = links[link];
      if (inChain[city] || !overflows(position, city, color, 1)) continue;
      inChain[city] = 1;
      chain[length++] = city;
    }
    if (position[At.Status] !== ONGOING) return;
  }
}
