import { CUBES_PER_CITY, FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { LOST, ONGOING } from '../../search';
import { SUIT } from './cards';
import { addCubes, cubesInSupply } from './cubes';
import { flipBottomCity, type CardSource } from './decks';
import { At, Count, NONE, PURPLE, type Position } from './layout';
import { LINKS } from './map';
import { cubesAt, isEradicated } from './position';
import { isBlocked } from './roles';

/** Places what fits, and says whether the city breaks out. */
function overflows(position: Position, city: number, color: number, due: number): boolean {
  if (isBlocked(position, city, color)) return false;
  const fitting = Math.min(due, CUBES_PER_CITY - cubesAt(position, city, color));
  const placed = Math.min(fitting, cubesInSupply(position, color));
  addCubes(position, city, color, placed);
  if (position[At.Specimens + color] > cubesInSupply(position, color)) {
    position[At.Specimens + color] = cubesInSupply(position, color);
  }
  if (placed < fitting) position[At.Status] = LOST;
  return placed === fitting && fitting < due;
}

const chain = new Uint8Array(Count.Cities);
const inChain = new Uint8Array(Count.Cities);

/** What one outbreak of `color` counts. */
export const outbreakWeight = (position: Position, color: number): number =>
  color === position[At.Strain] ? 1 + position[At.StrainOutbreaks] : 1;

/** Gives a city cubes, with any chain of outbreaks, unless the game is over. */
export function infect(position: Position, origin: number, color: number, count: number): void {
  if (position[At.Status] !== ONGOING || !overflows(position, origin, color, count)) return;
  inChain.fill(0);
  inChain[origin] = 1;
  chain[0] = origin;
  for (let next = 0, length = 1; next < length; next++) {
    position[At.Outbreaks] += outbreakWeight(position, color);
    if (position[At.Outbreaks] >= FATAL_OUTBREAK) position[At.Status] = LOST;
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

/** Resolves a city's card in the Infect step. */
export function infectFlippedCity(position: Position, city: number): void {
  const color = SUIT[city];
  let count = 1;
  if (color === position[At.Strain]) {
    if (cubesAt(position, city, color) === 0) count += position[At.StrainCubes];
    if (!isEradicated(position, color)) position[At.ExtraFlips] = position[At.StrainFlips];
  }
  infect(position, city, color, count);
  if (cubesAt(position, city, PURPLE) > 0) infect(position, city, PURPLE, 1);
}

/** Gives purple cubes to the city of the bottom infection card. */
export function mutateBottomCity(position: Position, source: CardSource, count: number): void {
  if (position[At.Status] !== ONGOING) return;
  const city = flipBottomCity(position, source);
  if (city !== NONE) infect(position, city, PURPLE, count);
}
