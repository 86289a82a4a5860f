import { FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { At, Count, NONE, Odds, Phase, type Position } from '../model/layout';
import { distance, lesser } from '../model/map';
import { actionsPerTurn } from '../model/numbers';
import { holds } from '../model/position';
import { flightOf, shortcutOf } from '../model/roles';
import { threats } from './cities';
import { Feature, Seat, Threat } from './layout';
import { cityOfWait, seatOfWait } from './seats';

// A sketch of the next round, in which each seat in turn treats the worst threats that it can reach.

/** A flight counts as this many actions, for the card that it costs. */
const FLIGHT = 2;
/** By threat: how bad it is, or 0 once it is answered. */
const open = new Float64Array(Count.Cities);

function firstWay(position: Position, seat: number, from: number, to: number): number {
  const way = distance(position, from, to);
  if (way <= FLIGHT) return way;
  if (holds(position, seat, to) || holds(position, seat, from)) return FLIGHT;
  if (flightOf(position, seat)) return lesser(way, position[At.ToStation + from] + FLIGHT);
  return lesser(way, shortcutOf(position, seat)?.cost(position, seat, to) ?? way);
}

/** Notes the outbreaks to expect of a threat that is left for `steps` Infect steps. */
function leaveFor(position: Position, threat: number, steps: number, out: Float32Array): void {
  if (steps === 0) return;
  const now = position[At.OddsNow + threats.cities[threat]];
  const soon = position[At.OddsSoon + threats.cities[threat]];
  const odds = steps < 3 ? now + ((steps - 1) * (soon - now)) / 2 : soon * (0.55 + 0.15 * steps);
  const outbreaks = threats.outbreaks[threat];
  out[Feature.threat + Threat.beforeAnswer] += (outbreaks * odds) / (2 * Odds.Sure);
  if (position[At.Outbreaks] + outbreaks >= FATAL_OUTBREAK)
    out[Feature.threat + Threat.fatalBeforeAnswer] += odds / Odds.Sure;
}

/** Returns the weight of the threats that the seat treats. */
function answer(position: Position, wait: number, steps: number, out: Float32Array): number {
  const seat = seatOfWait[wait];
  const actions = actionsPerTurn(position, seat);
  let answered = 0;
  let spent = 0;
  for (let from = cityOfWait[wait]; spent < actions;) {
    let chosen = NONE;
    let chosenWay = 0;
    let most = 0;
    for (let threat = 0; threat < threats.size; threat++) {
      if (open[threat] === 0) continue;
      const to = threats.cities[threat];
      const way = spent ? distance(position, from, to) : firstWay(position, seat, from, to);
      const gain = open[threat] * (6 - way);
      if (spent + way >= actions || gain <= most) continue;
      chosen = threat;
      chosenWay = way;
      most = gain;
    }
    if (chosen === NONE) break;
    leaveFor(position, chosen, steps, out);
    answered += open[chosen];
    open[chosen] = 0;
    spent += chosenWay + 1;
    from = threats.cities[chosen];
  }
  const at = Feature.seat + wait * Seat.size;
  out[at + Seat.answers] = answered;
  out[at + Seat.answerActions] = spent / 4;
  return answered;
}

export function describeAnswers(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  const firstSteps = position[At.Phase] === Phase.Actions ? 0 : 1;
  // The weights are whole numbers over a power of two, so that taking them away leaves exactly 0.
  let left = 0;
  for (let threat = 0; threat < threats.size; threat++) {
    const soon = position[At.OddsSoon + threats.cities[threat]] / Odds.Sure;
    left += open[threat] = ((0.125 + soon) * threats.outbreaks[threat]) / 2;
  }
  for (let wait = 0; wait < seats && left > 0; wait++) {
    left -= answer(position, wait, firstSteps + wait, out);
    out[Feature.seat + wait * Seat.size + Seat.unanswered] = left;
  }
  for (let threat = 0; threat < threats.size && left > 0; threat++) {
    if (open[threat] > 0) leaveFor(position, threat, firstSteps + seats + 1, out);
  }
}
