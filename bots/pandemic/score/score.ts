import { BASE_NUMBERS, CARDS_PER_DRAW, setOf } from '../../../src/games/pandemic/rules';
import { BIT, Count, EVENT_SUIT, NONE } from '../model/map';
import {
  At,
  cardsOf,
  isCured,
  isEradicated,
  Limit,
  Odds,
  Phase,
  type Position,
} from '../model/position';
import { cardsHeld, cardsInDeck, CureOutlook } from './cures';
import { boardRisk } from './risk';
import { WEIGHTS as W } from './weights';

const CUBES_PER_COLOR = setOf({ edition: 2 }).cubes.blue;

const LONGEST_GAME = 25;
const COMFORTABLE_SUPPLY = 9;
/** By the cards of an uncured color that are held or still to come. */
const SCARCITY = Float64Array.of(16, 16, 16, 16, 10, 2, 1, 0.4, 0.1, 0, 0, 0, 0);

const EVENT_WORTH = [W.airlift, W.grant, W.quietNight, W.forecast, W.resilient];
const WORTH_OF_EVENTS = Float64Array.from({ length: 1 << EVENT_WORTH.length }, (_, mask) =>
  EVENT_WORTH.reduce((sum, worth, event) => sum + worth * ((mask >> event) & 1), 0),
);

const outlook = new CureOutlook();

/** The turns that are still to begin. */
export const turnsLeft = (position: Position): number =>
  (position[At.CardsLeft] >> 1) + (position[At.Phase] > Phase.Draw ? 1 : 0);

export function epidemicsToCome(position: Position): number {
  let count = position[At.EpidemicsPending];
  for (let pile = position[At.TopPile]; pile < Limit.Piles; pile++) {
    count += position[At.PileEpidemics + pile];
  }
  return count;
}

/** A mask of the events that anyone holds or stores. */
export function eventsHeld(position: Position): number {
  let events = position[At.Stored] === NONE ? 0 : BIT[position[At.Stored]];
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    events |= cardsOf(position, seat, EVENT_SUIT);
  }
  return events;
}

/** What the cards of one color, and its cure, are worth. */
export function colorScore(position: Position, color: number): number {
  const held = cardsHeld(position, color);
  if (isCured(position, color)) return W.cure + W.spareCard * held;
  const scarcity = SCARCITY[held + cardsInDeck(position, color)];
  return outlook.assess(position, color).worth + W.usefulCard * held - W.scarcity * scarcity;
}

export function supplyRisk(position: Position, color: number): number {
  const shortage = position[At.CubesOnBoard + color] + COMFORTABLE_SUPPLY - CUBES_PER_COLOR;
  return shortage > 0 ? W.lowSupply * shortage * shortage : 0;
}

/** How well the stations serve the map and the pawns. */
export function stationScore(position: Position): number {
  const future = turnsLeft(position) / LONGEST_GAME;
  let total = (-W.stationGap * future * position[At.StationGaps]) / Count.Cities;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    total -= W.pawnToStation * position[At.ToStation + position[At.Pawn + seat]];
  }
  return total;
}

/** The hand-made logit of the chance of winning an ongoing game. */
export function score(position: Position): number {
  const turns = turnsLeft(position);
  const future = turns / LONGEST_GAME;
  let total = W.base + W.turnLeft * (turns - LONGEST_GAME / 2);
  total -= W.outbreak * position[At.Outbreaks] + W.epidemicToCome * epidemicsToCome(position);

  for (let color = 0; color < Count.Colors; color++) {
    const cubes = position[At.CubesOnBoard + color];
    total += colorScore(position, color) - W.cube * cubes - supplyRisk(position, color);
    if (isEradicated(position, color)) total += W.eradication * future;
  }
  total -= boardRisk(position) * (1 + W.pastOutbreak * position[At.Outbreaks]);
  total -= (W.exposedCube * position[At.Exposure]) / Odds.Sure;

  total += stationScore(position);
  if (position[At.Phase] <= Phase.Draw) {
    const crowded =
      position[At.HandSize + position[At.Current]] + CARDS_PER_DRAW - BASE_NUMBERS.handLimit;
    if (crowded > 0) total -= W.crowdedCard * crowded;
  }
  return total + WORTH_OF_EVENTS[eventsHeld(position)];
}
