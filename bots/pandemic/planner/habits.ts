import { CUBES_PER_CITY, FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { topLayer } from '../model/decks';
import { fullNeighbors, isBlocked } from '../model/disease';
import { addToTrail, doing, errandTo, Job, type Errand } from '../model/errand';
import { BIT, Count, Event, EVENT_SUIT, firstCard, LINKS, NONE, SUIT } from '../model/map';
import { refreshOdds } from '../model/odds';
import { perform } from '../model/perform';
import {
  At,
  cardsOf,
  createPosition,
  cubesAt,
  holds,
  isEradicated,
  Layer,
  Odds,
  Phase,
  type Position,
} from '../model/position';
import { nearestPawn } from '../score/risk';
import { eventsHeld, score, turnsLeft } from '../score/score';
import { WEIGHTS as W } from '../score/weights';
import { discarding, sparestCard } from './discards';
import { ErrandList } from './errands';

// Rules of thumb for the decisions between two turns. `quick` lives by them, and so does every
// seat inside a simulation.

export const NO_ERRAND = -1;
/** With so few turns left, an event is not worth saving. */
const LAST_TURNS = 4;

export const playing = (event: Event, city = 0): Errand =>
  errandTo(0, city) | doing(Job.Play, event);

/** How bad it would be to draw `city`'s infection card. */
export function danger(position: Position, city: number): number {
  const color = SUIT[city];
  if (isEradicated(position, color)) return 0;
  const cubes = cubesAt(position, city, color);
  const spread = 0.01 * (LINKS[city].length + nearestPawn(position, city));
  const harm = cubes === CUBES_PER_CITY ? 1 + fullNeighbors(position, city, color) : 0.15 * cubes;
  return (harm + spread) * (isBlocked(position, city, color) ? 0.1 : 1);
}

function worstDiscardedCity(position: Position): number {
  let worst = NONE;
  for (let city = 0; city < Count.Cities; city++) {
    if (position[At.Layer + city] !== Layer.Discarded) continue;
    if (worst === NONE || danger(position, city) > danger(position, worst)) worst = city;
  }
  return worst;
}

/** The outbreaks to expect in this Infect step, weighted up as the game nears either end. */
export function threat(position: Position): number {
  refreshOdds(position);
  let outbreaks = 0;
  for (let color = 0; color < Count.Colors; color++) {
    for (let hot = position[At.Hot + color]; hot; hot &= hot - 1) {
      const city = firstCard(color, hot);
      outbreaks += (danger(position, city) * position[At.OddsNow + city]) / Odds.Sure;
    }
  }
  const spare = FATAL_OUTBREAK - 1 - position[At.Outbreaks];
  return outbreaks * (spare < 2 ? 3 - spare : 1) * (turnsLeft(position) <= LAST_TURNS ? 2 : 1);
}

/** The event that habit plays in the window that is open, or `NO_ERRAND`. */
export function habitualEvent(position: Position): Errand {
  const events = eventsHeld(position) & ~position[At.Withheld];
  if (position[At.Phase] === Phase.Intensify) {
    const city = events & BIT[Event.Resilient] ? worstDiscardedCity(position) : NONE;
    return city !== NONE && danger(position, city) >= 1
      ? playing(Event.Resilient, city)
      : NO_ERRAND;
  }
  const infecting = position[At.Phase] === Phase.Infect && position[At.InfectionsDone] === 0;
  const defenses = events & (BIT[Event.Forecast] | BIT[Event.QuietNight]);
  if (!infecting || !defenses || position[At.QuietNight]) return NO_ERRAND;
  const outbreaks = threat(position);
  if (events & BIT[Event.Forecast] && outbreaks > W.forecastThreat) return playing(Event.Forecast);
  const quiet = events & BIT[Event.QuietNight] && outbreaks > W.quietNightThreat;
  return quiet ? playing(Event.QuietNight) : NO_ERRAND;
}

const list = new ErrandList();
const trial = createPosition();

/** Calls `consider` with each way for `seat` to lose a card by playing an event from its hand. */
export function forEachEventPlay(
  position: Position,
  seat: number,
  consider: (position: Position, errand: Errand) => void,
): void {
  list.listEvents(
    position,
    holds(position, seat, Event.Airlift),
    holds(position, seat, Event.Grant),
  );
  for (let index = 0; index < list.size; index++) consider(position, list.errands[index]);
  if (holds(position, seat, Event.QuietNight) && !position[At.QuietNight]) {
    consider(position, playing(Event.QuietNight));
  }
  if (holds(position, seat, Event.Forecast) && topLayer(position) >= 0) {
    consider(position, playing(Event.Forecast));
  }
  const city = holds(position, seat, Event.Resilient) ? worstDiscardedCity(position) : NONE;
  if (city !== NONE) consider(position, playing(Event.Resilient, city));
}

const best = { errand: NO_ERRAND, score: -Infinity };

function keepBest(position: Position, errand: Errand): void {
  trial.set(position);
  perform(trial, errand);
  const value = score(trial);
  if (value <= best.score) return;
  best.errand = errand;
  best.score = value;
}

/** How `seat` gets one card nearer to the hand limit: by a discard, or by playing an event. */
export function habitualDiscard(position: Position, seat: number): Errand {
  const errand = discarding(seat, sparestCard(position, seat));
  if (!cardsOf(position, seat, EVENT_SUIT)) return errand;
  refreshOdds(position);
  best.score = -Infinity;
  keepBest(position, errand);
  forEachEventPlay(position, seat, keepBest);
  return best.errand;
}

/** Sorts the first `count` of `cities` into the order in which habit would meet them. */
export function arrangeSafestFirst(position: Position, cities: Int8Array, count: number): void {
  for (let sorted = 1; sorted < count; sorted++) {
    const city = cities[sorted];
    const harm = danger(position, city);
    let place = sorted;
    for (; place > 0 && danger(position, cities[place - 1]) > harm; place--) {
      cities[place] = cities[place - 1];
    }
    cities[place] = city;
  }
}

/** The position after one errand, as a plan of its own. */
export function planOf(decision: Position, errand: Errand): Position {
  const plan = decision.slice();
  perform(plan, errand);
  addToTrail(plan, errand);
  return plan;
}
