import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { fullNeighbors, isQuarantined } from '../model/disease';
import { Count, DRIVES, firstCard, lesser, SUIT } from '../model/map';
import { At, cubesAt, Odds, type Position } from '../model/position';
import { WEIGHTS as W } from './weights';

const UNCOVERED = Float64Array.from({ length: 32 }, (_, n) => 1 - W.cover * W.coverDecay ** n);

/** What the cubes of a city with two or more of one color stand to cost. */
export function cityRisk(position: Position, city: number): number {
  const color = SUIT[city];
  const cubes = cubesAt(position, city, color);
  const soon = position[At.OddsSoon + city] / Odds.Sure;
  const guarded = isQuarantined(position, city);
  let risk = 0;
  if (cubes === CUBES_PER_CITY) {
    const now = guarded ? 0 : position[At.OddsNow + city] / Odds.Sure;
    risk = W.threeCubes + W.threeCubesSoon * soon + W.threeCubesNow * now;
    risk *= 1 + W.chain * fullNeighbors(position, city, color);
  } else if (cubes === 2) {
    risk = W.twoCubes + W.twoCubesSoon * soon;
  }
  const foreign = position[At.Cubes + city] & ~(3 << (2 * color));
  if (foreign & (foreign >> 1) & 0b01010101) risk += W.foreignThreeCubes;
  return guarded ? risk * (1 - W.quarantine) : risk;
}

/** The actions that the nearest pawn needs to reach `city`. */
export const nearestPawn = (position: Position, city: number): number =>
  nearestGiven(position, city, nearestToStation(position));

function nearestToStation(position: Position): number {
  let nearest = position[At.ToStation + position[At.Pawn]];
  for (let seat = 1; seat < position[At.Seats]; seat++) {
    nearest = lesser(nearest, position[At.ToStation + position[At.Pawn + seat]]);
  }
  return nearest;
}

function nearestGiven(position: Position, city: number, toStation: number): number {
  let nearest = toStation + 1 + position[At.ToStation + city];
  for (let seat = position[At.Seats] - 1; seat >= 0; seat--) {
    nearest = lesser(nearest, DRIVES[city * Count.Cities + position[At.Pawn + seat]]);
  }
  return nearest;
}

export function boardRisk(position: Position): number {
  const toStation = nearestToStation(position);
  let risk = 0;
  for (let region = 0; region < Count.Colors; region++) {
    for (let hot = position[At.Hot + region]; hot; hot &= hot - 1) {
      const city = firstCard(region, hot);
      risk += cityRisk(position, city) * UNCOVERED[nearestGiven(position, city, toStation)];
    }
  }
  return risk;
}
