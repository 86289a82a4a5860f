import { CARDS_PER_DRAW, CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { LOST, ONGOING } from '../../search';
import { habitualDiscard, habitualEvent } from '../planner/habits';
import { danger } from '../score/risk';
import { eventMoveOf } from './card-moves';
import { firstCard, SUIT } from './cards';
import { resolveMutationCard, resolveMutationFlip, resolveStrainCard } from './challenges';
import {
  drawPlayerCard,
  FIRST_MUTATION_CARD,
  flipBottomCity,
  flipInfectionCard,
  stackInfectionDiscards,
  type CardSource,
} from './decks';
import { infect, infectFlippedCity } from './disease';
import { NO_ERRAND } from './errand';
import { EVERY_SEAT } from './from-view';
import { At, Count, NONE, Phase, Suit, type Position } from './layout';
import { actionsPerTurn, isOverHandLimit } from './numbers';
import { refreshOdds } from './odds';
import { perform } from './perform';
import { flipsLeft } from './position';
import { callTurnHook } from './roles';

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
  const city = flipBottomCity(position, source);
  if (city !== NONE) infect(position, city, SUIT[city], CUBES_PER_CITY);
  resolveStrainCard(position, source);
}

function draw(position: Position, source: CardSource): void {
  if (position[At.CardsLeft] < CARDS_PER_DRAW) {
    position[At.Status] = LOST;
    return;
  }
  for (let drawn = 0; drawn < CARDS_PER_DRAW; drawn++) {
    const mutation = drawPlayerCard(position, source) - FIRST_MUTATION_CARD;
    if (mutation >= 0) resolveMutationCard(position, mutation, source);
  }
  position[At.Phase] = position[At.EpidemicsPending] ? Phase.BetweenEpidemics : Phase.Infect;
}

/** Leaves out what the next seat's role does with the decks as its turn begins. */
export function startNextTurn(position: Position): void {
  position[At.Phase] = Phase.Actions;
  position[At.Turn]++;
  position[At.Current] = (position[At.Current] + 1) % position[At.Seats];
  position[At.ActionsLeft] = actionsPerTurn(position, position[At.Current]);
  position[At.UsedPowers] = position[At.LentPawns] = position[At.DriveEvents] = 0;
  position[At.InfectionsDone] = position[At.ExtraFlips] = 0;
  position[At.OffLimits] = position[At.Withheld] = position[At.StepCount] = 0;
  position[At.Spenders] = EVERY_SEAT;
  if (position[At.LowRateUntil] === position[At.Current]) position[At.LowRateUntil] = NONE;
  if (position[At.HoldingCubes])
    position.fill(0, At.FreedCities, At.FreedCities + Count.CityColors);
}

function flipNextCard(position: Position, source: CardSource): void {
  const card = flipInfectionCard(position, source, 'top');
  position[At.InfectionsDone]++;
  if (card >= Count.Cities) resolveMutationFlip(position, source);
  else if (card !== NONE) infectFlippedCity(position, card);
}

function infectNextCity(position: Position, source: CardSource): void {
  if (position[At.SkipsInfection] && position[At.InfectionsDone] === 0) {
    position[At.SkipsInfection] = 0;
  } else {
    // An event may have lowered the rate since the last flip.
    if (flipsLeft(position) > 0) flipNextCard(position, source);
    if (flipsLeft(position) > 0 || position[At.Status] !== ONGOING) return;
  }
  startNextTurn(position);
  callTurnHook(position, source);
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
        position[At.JustCured] = NONE;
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
