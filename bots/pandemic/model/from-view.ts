import {
  COLORS,
  EPIDEMIC,
  EVENTS,
  isEvent,
  ROLES,
  unseenCards,
  type City,
  type Progress,
  type View,
} from '../../../src/games/pandemic/rules';
import { LOST, WON } from '../../search';
import { addCubes } from './disease';
import { BIT, Count, NONE, numberOf, SUIT } from './map';
import { refreshOdds } from './odds';
import { addCard, At, createPosition, Layer, Limit, Phase, type Position } from './position';
import { addStation, clearStations } from './stations';

const PHASE_OF: Record<Progress, Phase> = {
  actions: Phase.Actions,
  intensify: Phase.Intensify,
  betweenEpidemics: Phase.BetweenEpidemics,
  infect: Phase.Infect,
};

export const EVERY_SEAT = (1 << Limit.Seats) - 1;
export const EVERY_EVENT = (1 << EVENTS.length) - 1;

function readPlayers({ players }: View, position: Position): void {
  position[At.Seats] = players.length;
  position[At.Medic] = players.findIndex(({ role }) => role === 'medic');
  position[At.Quarantine] = players.findIndex(({ role }) => role === 'quarantine-specialist');
  position[At.Stored] = NONE;
  players.forEach(({ role, city, hand, unseen, stored }, seat) => {
    position[At.Role + seat] = ROLES.indexOf(role);
    position[At.Pawn + seat] = numberOf(city);
    position[At.Unseen + seat] = position[At.HandSize + seat] = unseen;
    for (const card of hand) addCard(position, seat, numberOf(card));
    if (stored) position[At.Stored] = numberOf(stored);
  });
}

function readPlayerDeck(view: View, position: Position): void {
  for (const card of unseenCards(view).map(numberOf)) position[At.Deck + SUIT[card]] |= BIT[card];
  for (const card of view.playerDiscard) {
    if (card !== EPIDEMIC && isEvent(card)) position[At.DiscardedEvents] |= BIT[numberOf(card)];
  }
  view.playerPiles.forEach(({ size, epidemics }, index) => {
    // A record may list more piles than any deal makes. The last ones then count as one.
    const pile = Math.min(index, Limit.Piles - 1);
    position[At.PileSize + pile] += size;
    position[At.PileEpidemics + pile] += epidemics;
    position[At.CardsLeft] += size;
  });
}

function readInfectionDeck(view: View, position: Position): void {
  position.fill(Layer.Gone, At.Layer, At.Layer + Count.Cities);
  for (const city of view.infectionDiscard) position[At.Layer + numberOf(city)] = Layer.Discarded;
  view.infectionLayers.toReversed().forEach((cities, layer) => {
    for (const city of cities) position[At.Layer + numberOf(city)] = layer;
  });
}

function readBoard(view: View, position: Position): void {
  clearStations(position);
  for (const city of view.stations) addStation(position, numberOf(city));
  COLORS.forEach((name, color) => {
    if (view.cures[name]) position[At.Cured] |= 1 << color;
    if (view.cures[name] === 'eradicated') position[At.Eradicated] |= 1 << color;
    for (const [city, cubes] of Object.entries(view.cubes)) {
      addCubes(position, numberOf(city as City), color, cubes[name] ?? 0);
    }
  });
}

/** The model of a view. It knows what the view shows, and nothing more. */
export function positionOf(view: View): Position {
  const position = createPosition();
  if (view.result) position[At.Status] = view.result.won ? WON : LOST;
  position[At.Phase] = PHASE_OF[view.progress];
  position[At.Turn] = view.turn;
  position[At.Current] = view.current;
  position[At.ActionsLeft] = view.actionsLeft;
  position[At.Edition] = view.rules.edition;
  position[At.UsedOperationsFlight] = Number(view.usedOperationsFlight);
  position[At.Outbreaks] = view.outbreaks;
  position[At.Epidemics] = view.epidemics;
  position[At.EpidemicsPending] = view.epidemicsPending;
  position[At.InfectionsDone] = view.infectionsDone;
  position[At.QuietNight] = Number(view.quietNight);
  position[At.Spenders] = EVERY_SEAT;
  for (const seat of view.declined) position[At.OffLimits] |= 1 << seat;
  readPlayers(view, position);
  readPlayerDeck(view, position);
  readInfectionDeck(view, position);
  readBoard(view, position);
  refreshOdds(position);
  return position;
}

/** The position in which `seat` decides: only its own events are its to spend. */
export function decisionOf(view: View, seat: number): Position {
  const position = positionOf(view);
  position[At.Spenders] = 1 << seat;
  position[At.OffLimits] &= ~(1 << seat);
  return position;
}
