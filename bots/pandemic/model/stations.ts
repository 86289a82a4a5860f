import { setOf } from '../../../src/games/pandemic/rules';
import { Count, DRIVES, NONE } from './map';
import { At, hasStation, type Position } from './position';

const STATION_LIMIT = setOf({ edition: 2 }).stations;

/** Farther than any two cities are apart. */
const NO_STATION = 12;
const kept = new Uint8Array(STATION_LIMIT);

export function clearStations(position: Position): void {
  position.fill(NO_STATION, At.ToStation, At.ToStation + Count.Cities);
  position[At.StationCount] = 0;
  position[At.StationGaps] = NO_STATION * Count.Cities;
}

export function addStation(position: Position, site: number): void {
  let gaps = 0;
  for (let city = 0; city < Count.Cities; city++) {
    const drives = Math.min(position[At.ToStation + city], DRIVES[site * Count.Cities + city]);
    position[At.ToStation + city] = drives;
    gaps += drives;
  }
  position[At.StationGaps] = gaps;
  position[At.StationCount]++;
}

/** Builds at `site`. With none left, it moves the one nearest to another, and returns its city. */
export function buildStation(position: Position, site: number): number {
  let moved = NONE;
  if (position[At.StationCount] === STATION_LIMIT) {
    let count = 0;
    for (let city = 0; city < Count.Cities; city++) {
      if (hasStation(position, city)) kept[count++] = city;
    }
    let least = Infinity;
    for (let index = 0; index < count; index++) {
      for (let other = 0; other < count; other++) {
        const drives = DRIVES[kept[index] * Count.Cities + (other === index ? site : kept[other])];
        if (drives >= least) continue;
        least = drives;
        moved = kept[index];
      }
    }
    clearStations(position);
    for (let index = 0; index < count; index++) {
      if (kept[index] !== moved) addStation(position, kept[index]);
    }
  }
  addStation(position, site);
  return moved;
}
