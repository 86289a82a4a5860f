import {
  COLORS,
  EVENT,
  EVENTS,
  eventsInForce,
  isCity,
  isEvent,
  setOf,
  unseenCards,
  type City,
  type Progress,
  type View,
} from '../../../src/games/pandemic/rules';
import { LOST, WON } from '../../search';
import { EVENT_MOVES } from './card-moves';
import { BIT, infectionNumberOf, numberOf, SUIT } from './cards';
import { readChallenges } from './challenges';
import { addCubes } from './cubes';
import { At, Count, createPosition, Layer, Limit, NONE, Phase, type Position } from './layout';
import { checkLimits } from './limits';
import { refreshOdds } from './odds';
import { addCard } from './position';
import { readRoles } from './roles';
import { addStation, clearStations } from './stations';

checkLimits();

const PHASE_OF: Record<Progress, Phase> = {
  actions: Phase.Actions,
  intensify: Phase.Intensify,
  betweenEpidemics: Phase.BetweenEpidemics,
  infect: Phase.Infect,
};

export const EVERY_SEAT = (1 << Limit.Seats) - 1;
export const EVERY_EVENT = (1 << EVENTS.length) - 1;

function readSet(view: View, position: Position): void {
  const { colors, cubes, stations } = setOf(view.rules);
  position[At.Colors] = colors.length;
  position[At.StationLimit] = stations;
  position[At.HasBrink] = Number(view.rules.brink ?? false);
  position[At.HasStrain] = Number(view.rules.strain ?? false);
  colors.forEach((name, color) => {
    if (name !== COLORS[color]) throw new Error(`A set's colors must be the first of COLORS.`);
    position[At.CubesInGame + color] = cubes[name];
  });
}

function readPlayers(view: View, position: Position): void {
  position[At.Seats] = view.players.length;
  position[At.Stored] = position[At.StoredBy] = NONE;
  readRoles(view, position);
  view.players.forEach(({ city, hand, unseen, stored, specimens }, seat) => {
    position[At.Pawn + seat] = numberOf(city);
    position[At.Unseen + seat] = position[At.HandSize + seat] = unseen;
    for (const card of hand) addCard(position, seat, numberOf(card));
    COLORS.forEach((name, color) => (position[At.Specimens + color] += specimens?.[name] ?? 0));
    if (!stored) return;
    position[At.Stored] = numberOf(stored);
    position[At.StoredBy] = seat;
  });
}

function readPlayerDeck(view: View, position: Position): void {
  for (const card of unseenCards(view).map(numberOf)) position[At.Deck + SUIT[card]] |= BIT[card];
  position[At.AbsentEvents] = view.eventsLeftOut;
  for (const card of view.playerDiscard) {
    if (!isCity(card) && !isEvent(card)) continue;
    position[At.Discards + SUIT[numberOf(card)]] |= BIT[numberOf(card)];
  }
  position[At.EpidemicsInGame] = view.epidemics + view.epidemicsPending;
  view.playerPiles.forEach(({ size, epidemics }, index) => {
    // A record may list more piles than any deal makes. The last ones then count as one.
    const pile = Math.min(index, Limit.Piles - 1);
    position[At.PileSize + pile] += size;
    position[At.PileEpidemics + pile] += epidemics;
    position[At.CardsLeft] += size;
    position[At.EpidemicsInGame] += epidemics;
  });
}

function readInfectionDeck(view: View, position: Position): void {
  position.fill(Layer.Gone, At.Layer, At.Layer + Count.InfectionCards);
  for (const card of view.infectionDiscard) {
    position[At.Layer + infectionNumberOf(card)] = Layer.Discarded;
  }
  view.infectionLayers.toReversed().forEach((cards, layer) => {
    for (const card of cards) position[At.Layer + infectionNumberOf(card)] = layer;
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

/** The position that a view shows, with nothing that the view hides. */
export function positionOf(view: View): Position {
  const position = createPosition();
  if (view.result) position[At.Status] = view.result.won ? WON : LOST;
  position[At.Phase] = PHASE_OF[view.progress];
  position[At.Turn] = view.turn;
  position[At.Current] = view.current;
  position[At.ActionsLeft] = view.actionsLeft;
  position[At.Outbreaks] = view.outbreaks;
  position[At.Epidemics] = view.epidemics;
  position[At.EpidemicsPending] = view.epidemicsPending;
  position[At.InfectionsDone] = view.infectionsDone;
  position[At.SkipsInfection] = Number(eventsInForce(view).some((id) => EVENT[id].skipsInfection));
  position[At.Spenders] = EVERY_SEAT;
  for (const seat of view.declined) position[At.OffLimits] |= 1 << seat;
  readSet(view, position);
  readPlayers(view, position);
  readPlayerDeck(view, position);
  readInfectionDeck(view, position);
  readBoard(view, position);
  readChallenges(view, position);
  for (const { bot } of EVENT_MOVES) bot.read?.(view, position);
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
