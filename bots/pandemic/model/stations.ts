import { At, Count, NONE, Odds, type Position } from './layout';
import { drives, lesser } from './map';
import { hasStation } from './position';

/** Farther than any two cities are apart. */
const NO_STATION = 12;
const stations = new Uint8Array(Count.Cities);

export function clearStations(position: Position): void {
  position.fill(NO_STATION, At.ToStation, At.ToStation + Count.Cities);
  position[At.StationCount] = 0;
  position[At.StationGaps] = NO_STATION * Count.Cities;
}

export function addStation(position: Position, site: number): void {
  let gaps = 0;
  let infectionGaps = 0;
  for (let city = 0; city < Count.Cities; city++) {
    const gap = lesser(position[At.ToStation + city], drives(site, city));
    position[At.ToStation + city] = gap;
    gaps += gap;
    infectionGaps += gap * position[At.OddsSoon + city];
  }
  position[At.InfectionGaps] = infectionGaps / Odds.Coarse;
  position[At.StationGaps] = gaps;
  position[At.StationCount]++;
}

export function nearestStation(position: Position, city: number): number {
  const gap = position[At.ToStation + city];
  let station = 0;
  while (!hasStation(position, station) || drives(station, city) > gap) station++;
  return station;
}

/** Fills `stations`, and returns their number. */
function listStations(position: Position): number {
  let count = 0;
  for (let city = 0; city < Count.Cities; city++) {
    if (hasStation(position, city)) stations[count++] = city;
  }
  return count;
}

/** `NONE` while the supply has a station. After that, the one nearest to another or to `site`. */
export function stationToMove(position: Position, site: number): number {
  if (position[At.StationCount] < position[At.StationLimit]) return NONE;
  const count = listStations(position);
  let moved = NONE;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    for (let other = 0; other < count; other++) {
      const gap = drives(stations[index], other === index ? site : stations[other]);
      if (gap >= least) continue;
      least = gap;
      moved = stations[index];
    }
  }
  return moved;
}

/** Builds at `site`, with the station of the city `from` unless that is `NONE`. */
export function buildStation(position: Position, site: number, from: number): void {
  if (from !== NONE) {
    const count = listStations(position);
    clearStations(position);
    for (let index = 0; index < count; index++) {
      if (stations[index] !== from) addStation(position, stations[index]);
    }
  }
  addStation(position, site);
}
