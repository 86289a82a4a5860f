import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { firstCard, SUIT } from '../model/cards';
import { bitsOf, fullNeighbors } from '../model/cubes';
import { outbreakWeight } from '../model/disease';
import { At, Count, Odds, PURPLE, type Position } from '../model/layout';
import { drives, lesser, LINK_COUNT } from '../model/map';
import { cubesAt, isEradicated } from '../model/position';
import { isBlocked, isGuarded } from '../model/roles';
import { WEIGHTS as W } from './weights';

/** Of an infection card that names no city. */
const MUTATION_DANGER = 0.2;
const UNCOVERED = Float64Array.from({ length: 32 }, (_, n) => 1 - W.cover * W.coverDecay ** n);

/**
 * By city: what its cubes stand to cost, as `boardRisk` last found for those with two or more of a
 * color. The features read it. A number that is returned instead would be allocated.
 */
export const cityRisks = new Float64Array(Count.Cities);

/** Adds the risk of the cubes of a color that the city's card brings. */
function addColorRisk(position: Position, city: number, color: number, guarded: boolean): void {
  const cubes = cubesAt(position, city, color);
  const soon = position[At.OddsSoon + city] / Odds.Sure;
  if (cubes === 2) cityRisks[city] += W.twoCubes + W.twoCubesSoon * soon;
  if (cubes < CUBES_PER_CITY) return;
  const now = guarded ? 0 : position[At.OddsNow + city] / Odds.Sure;
  const risk = W.threeCubes + W.threeCubesSoon * soon + W.threeCubesNow * now;
  cityRisks[city] +=
    risk * (1 + W.chain * fullNeighbors(position, city, color)) * outbreakWeight(position, color);
}

/** The same for `cubes`, which are those of the city's `At.Cubes` that are not of its color. */
function addForeignRisk(position: Position, city: number, cubes: number, guarded: boolean): void {
  // A color has three cubes if both bits of its pair are set.
  if (cubes & (cubes >> 1) & 0x5555) cityRisks[city] += W.foreignThreeCubes;
  if (cubes & bitsOf(PURPLE)) addColorRisk(position, city, PURPLE, guarded);
}

/** The actions that the nearest pawn needs to reach `city`. */
export const nearestPawn = (position: Position, city: number): number =>
  nearestGiven(position, city, nearestToStation(position));

/** The drives from a station to the pawn that is nearest to one. */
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
    nearest = lesser(nearest, drives(city, position[At.Pawn + seat]));
  }
  return nearest;
}

export function boardRisk(position: Position): number {
  const toStation = nearestToStation(position);
  let risk = 0;
  for (let region = 0; region < Count.CityColors; region++) {
    for (let risky = position[At.RiskyCities + region]; risky; risky &= risky - 1) {
      const city = firstCard(region, risky);
      const guarded = isGuarded(position, city);
      const foreign = position[At.Cubes + city] & ~bitsOf(region);
      cityRisks[city] = 0;
      addColorRisk(position, city, region, guarded);
      if (foreign > 0) addForeignRisk(position, city, foreign, guarded);
      if (guarded) cityRisks[city] *= 1 - W.guarded;
      risk += cityRisks[city] * UNCOVERED[nearestGiven(position, city, toStation)];
    }
  }
  return risk;
}

function colorDanger(position: Position, city: number, color: number): number {
  if (isEradicated(position, color)) return 0;
  const cubes = cubesAt(position, city, color);
  const spread = 0.01 * (LINK_COUNT[city] + nearestPawn(position, city));
  const harm =
    cubes === CUBES_PER_CITY
      ? (1 + fullNeighbors(position, city, color)) * outbreakWeight(position, color)
      : 0.15 * cubes;
  return (harm + spread) * (isBlocked(position, city, color) ? 0.1 : 1);
}

/** How bad it would be to draw an infection card. */
export function danger(position: Position, card: number): number {
  if (card >= Count.Cities) return isEradicated(position, PURPLE) ? 0 : MUTATION_DANGER;
  const purple = cubesAt(position, card, PURPLE) > 0 ? colorDanger(position, card, PURPLE) : 0;
  return colorDanger(position, card, SUIT[card]) + purple;
}
