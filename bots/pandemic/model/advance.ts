import { CARDS_PER_DRAW, CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { LOST, ONGOING } from '../../search';
import { habitualDiscard, habitualEvent } from '../planner/habits';
import { danger } from '../score/risk';
import { eventMoveOf } from './card-moves';
import { firstCard } from './cards';
import {
  drawPlayerCard,
  flipInfectionCard,
  stackInfectionDiscards,
  type CardSource,
} from './decks';
import { infect } from './disease';
import { NO_ERRAND } from './errand';
import { EVERY_SEAT } from './from-view';
import { At, NONE, Phase, Suit, type Position } from './layout';
import { actionsPerTurn, isOverHandLimit } from './numbers';
import { refreshOdds } from './odds';
import { perform } from './perform';
import { rateAfter } from './position';

export function resolveEvents(position: Position, source: CardSource): void {
  for (let events = position[At.PendingEvents]; events; events &= events - 1) {
    eventMoveOf(firstCard(Suit.Events, events)).bot.resolve!(position, source, danger);
  }
  position[At.PendingEvents] = 0;
}

function beginEpidemic(position: Position, source: CardSource): void {
  position[At.EpidemicsPending]--;
  position[At.Epidemics]++;
  position[At.Phase] = Phase.Intensify;
  const city = flipInfectionCard(position, source, 'bottom');
  if (city !== NONE) infect(position, city, CUBES_PER_CITY);
}

function draw(position: Position, source: CardSource): void {
  if (position[At.CardsLeft] < CARDS_PER_DRAW) {
    position[At.Status] = LOST;
    return;
  }
  for (let drawn = 0; drawn < CARDS_PER_DRAW; drawn++) drawPlayerCard(position, source);
  position[At.Phase] = position[At.EpidemicsPending] ? Phase.BetweenEpidemics : Phase.Infect;
}

export function startNextTurn(position: Position): void {
  position[At.Phase] = Phase.Actions;
  position[At.Turn]++;
  position[At.Current] = (position[At.Current] + 1) % position[At.Seats];
  position[At.ActionsLeft] = actionsPerTurn(position, position[At.Current]);
  position[At.UsedPower] = position[At.InfectionsDone] = 0;
  position[At.OffLimits] = position[At.Withheld] = position[At.StepCount] = 0;
  position[At.Spenders] = EVERY_SEAT;
}

function infectNextCity(position: Position, source: CardSource): void {
  if (position[At.SkipsInfection] && position[At.InfectionsDone] === 0) {
    position[At.SkipsInfection] = 0;
    return startNextTurn(position);
  }
  const city = flipInfectionCard(position, source, 'top');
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
    if (isOverHandLimit(position, seat)) errand = habitualDiscard(position, seat);
  }
  if (errand === NO_ERRAND) errand = habitualEvent(position);
  if (errand !== NO_ERRAND) perform(position, errand);
  return errand !== NO_ERRAND;
}

/** Runs the game on, by chance and habit, until a seat has actions to plan. Call `sampleUnseen` first. */
export function advance(position: Position, source: CardSource): void {
  while (position[At.Status] === ONGOING) {
    if (position[At.PendingEvents]) resolveEvents(position, source);
    if (actByHabit(position)) continue;
    switch (position[At.Phase]) {
      case Phase.Actions:
        return refreshOdds(position);
      case Phase.Draw:
        draw(position, source);
        break;
      case Phase.BetweenEpidemics:
        beginEpidemic(position, source);
        break;
      case Phase.Intensify:
        stackInfectionDiscards(position);
        position[At.Phase] = position[At.EpidemicsPending] ? Phase.BetweenEpidemics : Phase.Infect;
        break;
      case Phase.Infect:
        infectNextCity(position, source);
    }
  }
}
