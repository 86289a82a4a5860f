import { CITY, type City } from '../../../src/games/pandemic/rules';

/** How many drives `from` is from the nearest of `goals`. */
export function drivesTo(from: City, ...goals: City[]): number {
  const drives = new Map([[from, 0]]);
  for (const [city, count] of drives) {
    if (goals.includes(city)) return count;
    for (const next of CITY[city].links) if (!drives.has(next)) drives.set(next, count + 1);
  }
  return Infinity;
}
