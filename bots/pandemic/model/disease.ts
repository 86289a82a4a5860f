import { CUBES_PER_CITY, FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { LOST, ONGOING } from '../../search';
import { SUIT } from './cards';
import { addCubes, cubesInSupply } from './cubes';
import { At, Count, type Position } from './layout';
import { LINKS } from './map';
import { cubesAt } from './position';
import { isBlocked } from './roles';

/** Places what fits, and says whether the city breaks out. */
function overflows(position: Position, city: number, color: number, due: number): boolean {
  if (isBlocked(position, city, color)) return false;
  const fitting = Math.min(due, CUBES_PER_CITY - cubesAt(position, city, color));
  const placed = Math.min(fitting, cubesInSupply(position, color));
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
