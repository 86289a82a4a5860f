import { CUBES_PER_CITY, FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { firstCard, SUIT } from '../model/cards';
import { cubesInSupply, neighborsWith } from '../model/cubes';
import { outbreakWeight } from '../model/disease';
import { At, Count, Layer, Limit, Odds, type Position } from '../model/layout';
import { drives, lesser, LINK_COUNT } from '../model/map';
import { cubesAt } from '../model/position';
import { isBlocked } from '../model/roles';
import { cityRisks } from '../score/risk';
import { Feature, Height, NEARNESS, OfRole, Seat, Threat } from './layout';
import { cityOfWait, seatOfWait } from './seats';

// Cubes lie too randomly for a branch on them to be foreseen, so the loops over the map have none.

/** How much a city counts for a pawn that could get there and still act. */
const IN_REACH = NEARNESS.map((nearness, actions) => (actions < 4 ? nearness : 0));

const infected = new Uint8Array(Count.Cities + 1);
/** By height: a byte each for the cities, and for the discarded, stacked and cured among them. */
const tallies = new Int32Array(CUBES_PER_CITY + 1);
/** By height: the sums of `OddsSoon` and, 16 bits up, of `OddsNow`. */
const odds = new Int32Array(CUBES_PER_CITY + 1);
/** By color, out of `Odds.Sure`: the cubes that its infected cities may soon add. */
const comingCubes = new Int32Array(Count.CityColors);
/** By wait. */
const cubesNear = new Float64Array(Limit.Seats);
const riskNear = new Float64Array(Limit.Seats);

// `describeCities` leaves these for other features.
export const riskOfColor = new Float64Array(Count.CityColors);
/** The cities with three cubes, and what an outbreak in each would count with its neighbors. */
export const threats = {
  size: 0,
  cities: new Uint8Array(Count.Cities),
  outbreaks: new Uint8Array(Count.Cities),
};

function describeHeights(position: Position, out: Float32Array): void {
  let count = 0;
  for (let city = 0; city < Count.Cities; city++) {
    infected[count] = city;
    count += -position[At.Cubes + city] >>> 31;
  }
  const cured = position[At.Cured];
  let foreign = 0;
  for (let index = 0; index < count; index++) {
    const city = infected[index];
    const color = SUIT[city];
    const cubes = cubesAt(position, city, color);
    const layer = position[At.Layer + city];
    const soon = position[At.OddsSoon + city];
    const isDiscarded = Number(layer === Layer.Discarded);
    foreign += ((cubes << (2 * color)) - position[At.Cubes + city]) >>> 31;
    tallies[cubes] +=
      1 | (isDiscarded << 8) | ((-layer >>> 31) << 16) | (((cured >> color) & 1) << 24);
    odds[cubes] += soon | (position[At.OddsNow + city] << 16);
    comingCubes[color] += soon;
  }
  out[Feature.threat + Threat.foreign] = foreign * 0.2;
  for (let cubes = 1; cubes <= CUBES_PER_CITY; cubes++) {
    const at = Feature.height + (cubes - 1) * Height.size;
    const unit = cubes * 0.1;
    const tally = tallies[cubes];
    out[at + Height.cities] = unit * (tally & 255);
    out[at + Height.discarded] = unit * ((tally >> 8) & 255);
    out[at + Height.stacked] = unit * ((tally >> 16) & 255);
    out[at + Height.cured] = unit * (tally >> 24);
    out[at + Height.soon] = (2 * unit * (odds[cubes] & 0xffff)) / Odds.Sure;
    out[at + Height.now] = (3 * unit * (odds[cubes] >> 16)) / Odds.Sure;
    tallies[cubes] = odds[cubes] = 0;
  }
}

/** For a city with two or three cubes of its own color. */
function describeRiskyCity(position: Position, city: number, cubes: number, out: Float32Array) {
  const color = SUIT[city];
  const risk = 2 * cityRisks[city];
  const fromStation = position[At.ToStation + city] + 1;
  let nearest = IN_REACH.length;
  for (let wait = position[At.Seats] - 1; wait >= 0; wait--) {
    const from = cityOfWait[wait];
    const actions = lesser(drives(from, city), position[At.ToStation + from] + fromStation);
    nearest = lesser(nearest, actions);
    cubesNear[wait] += cubes * IN_REACH[actions];
    riskNear[wait] += risk * IN_REACH[actions];
  }
  const at = Feature.height + (cubes - 1) * Height.size;
  const unit = cubes * 0.1;
  const neighbors = neighborsWith(position, city, color);
  const chained = neighbors >> 4;
  const soon = position[At.OddsSoon + city];
  out[at + Height.remote] += unit * ((2 - nearest) >>> 31);
  out[at + Height.chained] += unit * chained;
  out[at + Height.nextToTwo] += unit * (neighbors & 15);
  riskOfColor[color] += risk;

  const { threat } = Feature;
  let now = position[At.OddsNow + city] / Odds.Sure;
  // Only a city that a pawn stands in or next to can be blocked.
  if (nearest < 2 && isBlocked(position, city, color)) {
    out[threat + Threat.blocked] += risk + (unit * soon) / Odds.Sure;
    out[at + Height.now] -= 3 * unit * now;
    now = 0;
  }
  if (cubes < CUBES_PER_CITY) return;

  const outbreaks = (1 + chained) * outbreakWeight(position, color);
  threats.cities[threats.size] = city;
  threats.outbreaks[threats.size++] = outbreaks;
  comingCubes[color] += soon * (LINK_COUNT[city] - 1) * (1 + chained);
  if (risk > out[threat + Threat.worst]) out[threat + Threat.worst] = risk;
  out[threat + Threat.spill] += (soon * LINK_COUNT[city]) / (8 * Odds.Sure);
  out[threat + Threat.outbreaks] += now * outbreaks;
  if (position[At.Outbreaks] + outbreaks >= FATAL_OUTBREAK) out[threat + Threat.fatal] += 2 * now;
}

function describeSurroundings(position: Position, wait: number, out: Float32Array): void {
  const city = cityOfWait[wait];
  const cubes = cubesNear[wait] + Number(cubesAt(position, city, SUIT[city]) === 1);
  const at = Feature.seat + wait * Seat.size;
  const ofRole = Feature.ofRole + position[At.Role + seatOfWait[wait]] * OfRole.size;
  out[at + Seat.cubesNear] = out[ofRole + OfRole.cubesNear] = cubes / 4;
  out[at + Seat.riskNear] = out[ofRole + OfRole.riskNear] = riskNear[wait];
  cubesNear[wait] = riskNear[wait] = 0;
}

export function describeCities(position: Position, out: Float32Array): void {
  describeHeights(position, out);
  threats.size = 0;
  let leastSupply = 10 * Odds.Sure;
  for (let color = 0; color < Count.CityColors; color++) {
    riskOfColor[color] = 0;
    for (let risky = position[At.RiskyCities + color]; risky; risky &= risky - 1) {
      const city = firstCard(color, risky);
      const cubes = cubesAt(position, city, color);
      if (cubes > 1) describeRiskyCity(position, city, cubes, out);
    }
    const supply = cubesInSupply(position, color) * Odds.Sure - comingCubes[color];
    leastSupply = lesser(leastSupply, supply);
    comingCubes[color] = 0;
  }
  for (let wait = 0; wait < position[At.Seats]; wait++) describeSurroundings(position, wait, out);

  const supply = leastSupply / Odds.Sure;
  out[Feature.supplyThreat] = Math.min(2, (10 - supply) / 8);
  if (supply < 3) out[Feature.supplyThreat + 1] = Math.min(2, (3 - supply) / 6);
}
