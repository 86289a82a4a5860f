import { FORECAST_CARDS } from '../../../src/games/pandemic/content/events/forecast';
import { BASE_NUMBERS, CARDS_PER_DRAW, CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { LOST, ONGOING } from '../../search';
import { arrangeSafestFirst, habitualDiscard, habitualEvent, NO_ERRAND } from '../planner/habits';
import {
  drawPlayerCard,
  flipInfectionCard,
  stackInfectionDiscards,
  topLayer,
  type Fate,
} from './decks';
import { infect } from './disease';
import { EVERY_SEAT } from './from-view';
import { NONE } from './map';
import { refreshOdds } from './odds';
import { perform } from './perform';
import { At, Phase, rateAfter, type Position } from './position';

const forecastCards = new Int8Array(FORECAST_CARDS);

/** Puts the first `count` of `cities` on top of the infection deck, in that order. */
export function stackInOrder(position: Position, cities: Int8Array, count: number): void {
  for (let index = 0; index < count; index++) position[At.Layer + cities[index]] = 0;
  const top = topLayer(position) + count;
  for (let index = 0; index < count; index++) position[At.Layer + cities[index]] = top - index;
}

function forecast(position: Position, fate: Fate): void {
  let count = 0;
  for (; count < FORECAST_CARDS; count++) {
    forecastCards[count] = flipInfectionCard(position, fate, 'top');
    if (forecastCards[count] === NONE) break;
  }
  arrangeSafestFirst(position, forecastCards, count);
  stackInOrder(position, forecastCards, count);
  position[At.ForecastPending] = 0;
}

function beginEpidemic(position: Position, fate: Fate): void {
  position[At.EpidemicsPending]--;
  position[At.Epidemics]++;
  position[At.Phase] = Phase.Intensify;
  const city = flipInfectionCard(position, fate, 'bottom');
  if (city !== NONE) infect(position, city, CUBES_PER_CITY);
}

function draw(position: Position, fate: Fate): void {
  if (position[At.CardsLeft] < CARDS_PER_DRAW) {
    position[At.Status] = LOST;
    return;
  }
  for (let drawn = 0; drawn < CARDS_PER_DRAW; drawn++) drawPlayerCard(position, fate);
  position[At.Phase] = position[At.EpidemicsPending] ? Phase.BetweenEpidemics : Phase.Infect;
}

export function startNextTurn(position: Position): void {
  position[At.Phase] = Phase.Actions;
  position[At.Turn]++;
  position[At.Current] = (position[At.Current] + 1) % position[At.Seats];
  position[At.ActionsLeft] = BASE_NUMBERS.actions;
  position[At.UsedOperationsFlight] = position[At.InfectionsDone] = 0;
  position[At.OffLimits] = position[At.Withheld] = position[At.TrailLength] = 0;
  position[At.Spenders] = EVERY_SEAT;
}

function infectNextCity(position: Position, fate: Fate): void {
  if (position[At.QuietNight] && position[At.InfectionsDone] === 0) {
    position[At.QuietNight] = 0;
    return startNextTurn(position);
  }
  const city = flipInfectionCard(position, fate, 'top');
  if (city !== NONE) infect(position, city, 1);
  const done = ++position[At.InfectionsDone] >= rateAfter(position[At.Epidemics]);
  if (done && position[At.Status] === ONGOING) startNextTurn(position);
}

/** Makes a discard or plays an event, if habit calls for one now. */
function actByHabit(position: Position): boolean {
  const phase = position[At.Phase];
  const inEpidemic = phase === Phase.Intensify || phase === Phase.BetweenEpidemics;
  let errand = NO_ERRAND;
  for (let seat = 0; seat < position[At.Seats] && !inEpidemic && errand === NO_ERRAND; seat++) {
    if (position[At.HandSize + seat] > BASE_NUMBERS.handLimit)
      errand = habitualDiscard(position, seat);
  }
  if (errand === NO_ERRAND) errand = habitualEvent(position);
  if (errand !== NO_ERRAND) perform(position, errand);
  return errand !== NO_ERRAND;
}

/** Runs the game on, by chance and habit, until a seat has actions to plan. No hand may be untold. */
export function advance(position: Position, fate: Fate): void {
  while (position[At.Status] === ONGOING) {
    if (position[At.ForecastPending]) forecast(position, fate);
    if (actByHabit(position)) continue;
    switch (position[At.Phase]) {
      case Phase.Actions:
        return refreshOdds(position);
      case Phase.Draw:
        draw(position, fate);
        break;
      case Phase.BetweenEpidemics:
        beginEpidemic(position, fate);
        break;
      case Phase.Intensify:
        stackInfectionDiscards(position);
        position[At.Phase] = position[At.EpidemicsPending] ? Phase.BetweenEpidemics : Phase.Infect;
        break;
      case Phase.Infect:
        infectNextCity(position, fate);
    }
  }
}
