import { WON } from '../../search';
import { BIT, SUIT } from './cards';
import { At, Count, PURPLE, type Position } from './layout';
import { LINK_COUNT, linked } from './map';
import { cityCures, cubesAt, isCured } from './position';

/** The higher bit of each color's pair in `At.Cubes`. */
const TWO_OR_MORE = 0xaaaa;

/** A color's bits in `At.Cubes`. */
export const bitsOf = (color: number): number => 3 << (2 * color);

export function addCubes(position: Position, city: number, color: number, count: number): void {
  const packed = (position[At.Cubes + city] += count << (2 * color));
  position[At.CubesOnBoard + color] += count;
  if (color === SUIT[city]) position[At.Exposure] += count * position[At.OddsSoon + city];
  if (packed & TWO_OR_MORE) position[At.RiskyCities + SUIT[city]] |= BIT[city];
  else position[At.RiskyCities + SUIT[city]] &= ~BIT[city];
  if (color !== PURPLE) return;
  if (packed & bitsOf(PURPLE)) position[At.PurpleCities + SUIT[city]] |= BIT[city];
  else position[At.PurpleCities + SUIT[city]] &= ~BIT[city];
}

export function checkWin(position: Position): void {
  const isPurpleBeaten = position[At.CubesOnBoard + PURPLE] === 0 || isCured(position, PURPLE);
  if (isPurpleBeaten && cityCures(position) === Count.CityColors) position[At.Status] = WON;
}

export function checkEradication(position: Position, color: number): void {
  if (position[At.CubesOnBoard + color] === 0) {
    position[At.Eradicated] |= position[At.Cured] & (1 << color);
  }
}

export function removeCubes(position: Position, city: number, color: number, count: number): void {
  addCubes(position, city, color, -count);
  checkEradication(position, color);
  if (color === PURPLE) checkWin(position);
}

/** Removes cubes in a way that counts as the mover's treating them. */
export function treatCubes(position: Position, city: number, color: number, count: number): void {
  removeCubes(position, city, color, count);
  if (position[At.HoldingCubes] & bitsOf(color)) position[At.FreedCities + SUIT[city]] |= BIT[city];
}

/** With the specimens, which go back when they are needed. */
export const cubesInSupply = (position: Position, color: number): number =>
  position[At.CubesInGame + color] - position[At.CubesOnBoard + color];

/** By a number of cubes: what a city adds to `neighborsWith`. */
const TALLY = Uint8Array.of(0, 0, 1, 16);

/** Counts the cities next to `city`: in the low four bits those with two cubes, and above with three. */
export function neighborsWith(position: Position, city: number, color: number): number {
  let tally = 0;
  for (let link = LINK_COUNT[city] - 1; link >= 0; link--)
    tally += TALLY[cubesAt(position, linked(city, link), color)];
  return tally;
}

/** How many cities next to `city` would break out with it. */
export const fullNeighbors = (position: Position, city: number, color: number): number =>
  neighborsWith(position, city, color) >> 4;
