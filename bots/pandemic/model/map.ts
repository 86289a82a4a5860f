import { CITIES, CITY } from '../../../src/games/pandemic/rules';
import { numberOf } from './cards';
import { At, Count, type Position } from './layout';

/** `Math.min` for small integers, without the branch that distances make too random to predict. */
export const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

export const LINKS = CITIES.map((city) => CITY[city].links.map(numberOf));

export const LINK_COUNT = Uint8Array.from(LINKS, (links) => links.length);

const MOST_LINKS = 8;
const LINKED = Uint8Array.from(
  { length: Count.Cities * MOST_LINKS },
  (_, index) => LINKS[Math.floor(index / MOST_LINKS)][index % MOST_LINKS] ?? 0,
);
/** `LINKS[city][link]`, for the hottest loops. */
export const linked = (city: number, link: number): number => LINKED[city * MOST_LINKS + link];

const DRIVES = new Uint8Array(Count.Cities * Count.Cities);
for (let from = 0; from < Count.Cities; from++) {
  const reached = new Map([[from, 0]]);
  for (const [city, count] of reached) {
    DRIVES[from * Count.Cities + city] = count;
    for (const next of LINKS[city]) if (!reached.has(next)) reached.set(next, count + 1);
  }
}

export const drives = (from: number, to: number): number => DRIVES[from * Count.Cities + to];

/** Actions between two cities by drive and shuttle. */
export function distance(position: Position, from: number, to: number): number {
  const shuttled = position[At.ToStation + from] + 1 + position[At.ToStation + to];
  return lesser(DRIVES[from * Count.Cities + to], shuttled);
}
