import { CUBES_PER_CITY, FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { SUIT } from '../model/cards';
import { fullNeighbors } from '../model/cubes';
import { At, Layer, Limit, Odds, type Position } from '../model/layout';
import { distance, LINKS } from '../model/map';
import { cubesAt, isCured } from '../model/position';
import { isBlocked } from '../model/roles';
import { cityRisk } from '../score/risk';
import { Feature, Height, NEARNESS, Seat, Threat } from './layout';
import { cityOfWait } from './seats';

export function describeCity(position: Position, city: number, out: Float32Array): void {
  const color = SUIT[city];
  const cubes = cubesAt(position, city, color);
  if (position[At.Cubes + city] !== cubes << (2 * color))
    out[Feature.threat + Threat.foreign] += 0.2;
  if (cubes === 0) return;

  const risk = cubes > 1 ? 2 * cityRisk(position, city) : 0;
  let nearest = 9;
  let firstWait: number = Limit.Seats;
  for (let wait = position[At.Seats] - 1; wait >= 0; wait--) {
    const actions = distance(position, cityOfWait[wait], city);
    nearest = Math.min(nearest, actions);
    if (actions > 3) continue;
    firstWait = wait;
    const at = Feature.seat + wait * Seat.size;
    out[at + Seat.cubesNear] += (cubes * NEARNESS[actions]) / 4;
    if (risk === 0) continue;
    out[at + Seat.riskInReach] += risk / 2;
    out[at + Seat.riskNear] += risk * NEARNESS[actions];
    out[at + Seat.riskHere] = Math.max(out[at + Seat.riskHere], risk * (1 - actions / 5));
  }

  const blocked = isBlocked(position, city, color);
  const now = blocked ? 0 : position[At.OddsNow + city] / Odds.Sure;
  const soon = position[At.OddsSoon + city] / Odds.Sure;
  const chained = cubes > 1 ? fullNeighbors(position, city, color) : 0;
  const at = Feature.height + (cubes - 1) * Height.size;
  const unit = cubes / 10;
  out[at + Height.cities] += unit;
  out[at + Height.now] += 3 * unit * now;
  out[at + Height.soon] += 2 * unit * soon;
  out[at + Height.chained] += unit * chained;
  if (position[At.Layer + city] === Layer.Discarded) out[at + Height.discarded] += unit;
  if (isCured(position, color)) out[at + Height.cured] += unit;
  if (nearest > 2) out[at + Height.remote] += unit;
  for (let wait = 0; risk > 0 && wait < 3 && wait < firstWait; wait++) {
    out[Feature.threat + Threat.unreached + wait] += risk / 2;
  }
  if (blocked) out[Feature.threat + Threat.blocked] += risk + unit * soon;
  if (cubes < CUBES_PER_CITY) return;

  const outbreaks = now * (1 + chained);
  out[Feature.threat + Threat.outbreaks] += outbreaks;
  out[Feature.threat + Threat.worst] = Math.max(out[Feature.threat + Threat.worst], risk);
  out[Feature.threat + Threat.spill] += (soon * LINKS[city].length) / 8;
  if (firstWait > 0) out[Feature.threat + Threat.unanswered] += (soon * (1 + chained)) / 2;
  if (position[At.Outbreaks] + 1 + chained >= FATAL_OUTBREAK)
    out[Feature.threat + Threat.fatal] += 2 * now;
}
