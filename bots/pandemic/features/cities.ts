import { CUBES_PER_CITY, FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { cityRisk } from '../score/risk';
import { fullNeighbors, isBlocked } from '../model/disease';
import { LINKS, SUIT } from '../model/map';
import {
  At,
  cubesAt,
  distance,
  isCured,
  Layer,
  Limit,
  Odds,
  type Position,
} from '../model/position';
import { Height, NEARNESS, Seat, Start, Threat } from './layout';
import { queue } from './seats';

export function describeCity(position: Position, city: number, out: Float32Array): void {
  const color = SUIT[city];
  const cubes = cubesAt(position, city, color);
  if (position[At.Cubes + city] !== cubes << (2 * color))
    out[Start.Threats + Threat.Foreign] += 0.2;
  if (cubes === 0) return;

  const risk = cubes > 1 ? 2 * cityRisk(position, city) : 0;
  let nearest = 9;
  let firstWait: number = Limit.Seats;
  for (let wait = position[At.Seats] - 1; wait >= 0; wait--) {
    const at = Start.Seats + wait * Seat.End;
    const actions = distance(position, position[At.Pawn + queue[wait]], city);
    nearest = Math.min(nearest, actions);
    if (actions > 3) continue;
    firstWait = wait;
    out[at + Seat.CubesNear] += (cubes * NEARNESS[actions]) / 4;
    out[at + Seat.RiskInReach] += risk / 2;
    out[at + Seat.RiskNear] += risk * NEARNESS[actions];
    out[at + Seat.RiskHere] = Math.max(out[at + Seat.RiskHere], risk * (1 - actions / 5));
  }

  const blocked = isBlocked(position, city, color);
  const now = blocked ? 0 : position[At.OddsNow + city] / Odds.Sure;
  const soon = position[At.OddsSoon + city] / Odds.Sure;
  const chained = cubes > 1 ? fullNeighbors(position, city, color) : 0;
  const at = Start.Heights + (cubes - 1) * Height.End;
  const unit = cubes / 10;
  out[at + Height.Cities] += unit;
  out[at + Height.Now] += 3 * unit * now;
  out[at + Height.Soon] += 2 * unit * soon;
  out[at + Height.Chained] += unit * chained;
  if (position[At.Layer + city] === Layer.Discarded) out[at + Height.Discarded] += unit;
  if (isCured(position, color)) out[at + Height.Cured] += unit;
  if (nearest > 2) out[at + Height.Remote] += unit;
  for (let wait = 0; wait < 3 && wait < firstWait; wait++) {
    out[Start.Threats + Threat.Unreached + wait] += risk / 2;
  }
  if (blocked) out[Start.Threats + Threat.Blocked] += risk + unit * soon;
  if (cubes < CUBES_PER_CITY) return;

  const outbreaks = now * (1 + chained);
  out[Start.Threats + Threat.Outbreaks] += outbreaks;
  out[Start.Threats + Threat.Worst] = Math.max(out[Start.Threats + Threat.Worst], risk);
  out[Start.Threats + Threat.Spill] += (soon * LINKS[city].length) / 8;
  if (firstWait > 0) out[Start.Threats + Threat.Unanswered] += (soon * (1 + chained)) / 2;
  if (position[At.Outbreaks] + 1 + chained >= FATAL_OUTBREAK)
    out[Start.Threats + Threat.Fatal] += 2 * now;
}
