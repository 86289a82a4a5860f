import { combinations } from '../../../src/games/core/lists';
import { stackInOrder, startNextTurn } from '../model/advance';
import { EVERY_EVENT } from '../model/from-view';
import { BIT, Count, Event } from '../model/map';
import { refreshOdds } from '../model/odds';
import { At, holderOf, holds, Layer, Phase, rateAfter, type Position } from '../model/position';
import { discarding } from '../planner/discards';
import {
  arrangeSafestFirst,
  danger,
  forEachEventPlay,
  habitualDiscard,
  habitualEvent,
  NO_ERRAND,
  planOf,
  playing,
  threat,
} from '../planner/habits';

// The options of each decision between two turns, as positions, with the habitual one first.

/** Below this threat, an event is so plainly wasted that it is not worth a search. */
const LEAST_THREAT = 0.15;
const CITIES_TO_REMOVE = 3;

const EVERY_CITY = Array.from({ length: Count.Cities }, (_, city) => city);

export function discardOptions(decision: Position, seat: number): Position[] {
  const errands = new Set([habitualDiscard(decision, seat)]);
  for (const card of EVERY_CITY)
    if (holds(decision, seat, card)) errands.add(discarding(seat, card));
  forEachEventPlay(decision, seat, (_, errand) => errands.add(errand));
  return [...errands].map((errand) => planOf(decision, errand));
}

/** The plays of `seat`'s events that defend against what comes next, and the events that they use. */
function defenses(decision: Position, seat: number): { errands: number[]; events: number } {
  const has = (event: Event) => holderOf(decision, event) === seat;
  if (decision[At.Phase] === Phase.Intensify && has(Event.Resilient)) {
    const errands = EVERY_CITY.filter((city) => decision[At.Layer + city] === Layer.Discarded)
      .sort((a, b) => danger(decision, b) - danger(decision, a))
      .slice(0, CITIES_TO_REMOVE)
      .map((city) => playing(Event.Resilient, city));
    return { errands, events: BIT[Event.Resilient] };
  }
  // Before the draw, only a suggestion to a person comes this way.
  const phase = decision[At.Phase];
  const infecting =
    phase === Phase.Draw || (phase === Phase.Infect && decision[At.InfectionsDone] === 0);
  const events = [Event.Forecast, Event.QuietNight].filter(
    (event) => infecting && has(event) && threat(decision) > LEAST_THREAT,
  );
  return {
    errands: events.map((event) => playing(event)),
    events: events.reduce((mask, event) => mask | BIT[event], 0),
  };
}

/** A pass is the option whose trail is empty. */
export function windowOptions(decision: Position, seat: number): Position[] {
  const { errands, events } = defenses(decision, seat);
  const alone = decision.slice();
  alone[At.Withheld] = EVERY_EVENT & ~events;
  return [...new Set([habitualEvent(alone), NO_ERRAND, ...errands])].map((errand) => {
    const option = errand === NO_ERRAND ? decision.slice() : planOf(decision, errand);
    option[At.Withheld] = events;
    return option;
  });
}

/** One order for each choice of the cards that the next Infect step flips. */
export function forecastOptions(decision: Position, cities: number[]): Position[] {
  const sorted = Int8Array.from(cities);
  arrangeSafestFirst(decision, sorted, sorted.length);
  const flips = rateAfter(decision[At.Epidemics]) - decision[At.InfectionsDone];
  return combinations([...sorted], Math.min(flips, cities.length)).map((first) => {
    const option = decision.slice();
    stackInOrder(option, Int8Array.from(new Set([...first, ...sorted])), cities.length);
    refreshOdds(option);
    return option;
  });
}

/**
 * The next seat's turn with `seat`'s Airlift or Government Grant on loan, or null if there is
 * none to lend. It is asked in the last window of a turn, and leaves out the last infection card.
 */
export function turnOnLoan(decision: Position, seat: number): Position | null {
  const next = (decision[At.Current] + 1) % decision[At.Seats];
  const lends = [Event.Airlift, Event.Grant].some((event) => holderOf(decision, event) === seat);
  if (!lends || next === seat || decision[At.OffLimits] & (1 << next)) return null;
  const turn = decision.slice();
  startNextTurn(turn);
  turn[At.OffLimits] = decision[At.OffLimits];
  turn[At.Spenders] = (1 << seat) | (1 << next);
  refreshOdds(turn);
  return turn;
}

export const isLastWindow = (decision: Position): boolean =>
  decision[At.Phase] === Phase.Infect &&
  decision[At.InfectionsDone] === rateAfter(decision[At.Epidemics]) - 1;
