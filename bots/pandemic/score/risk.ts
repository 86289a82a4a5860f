import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { fullNeighbors, isQuarantined } from '../model/disease';
import { Count, firstCard, SUIT } from '../model/map';
import { At, cubesAt, distance, Odds, type Position } from '../model/position';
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

export function nearestPawn(position: Position, city: number): number {
  let nearest = distance(position, position[At.Pawn], city);
  for (let seat = 1; seat < position[At.Seats]; seat++) {
    nearest = Math.min(nearest, distance(position, position[At.Pawn + seat], city));
  }
  return nearest;
}

export function boardRisk(position: Position): number {
  let risk = 0;
  for (let region = 0; region < Count.Colors; region++) {
    for (let hot = position[At.Hot + region]; hot; hot &= hot - 1) {
      const city = firstCard(region, hot);
      risk += cityRisk(position, city) * UNCOVERED[nearestPawn(position, city)];
    }
  }
  return risk;
}
