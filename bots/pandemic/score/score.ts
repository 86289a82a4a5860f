import { CARDS_PER_DRAW, EVENTS } from '../../../src/games/pandemic/rules';
import { EVENT_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import { LARGEST_SUIT } from '../model/cards';
import { cubesInSupply } from '../model/cubes';
import { At, Count, Odds, Phase, PURPLE, type Position } from '../model/layout';
import { handLimit } from '../model/numbers';
import {
  epidemicsToCome,
  eventsHeld,
  hasPurple,
  isCured,
  isEradicated,
  LONGEST_GAME,
  rateAfter,
  shareLeft,
  turnsAtLowRate,
  turnsLeft,
} from '../model/position';
import { cardsHeld, cardsInDeck, outlooks } from './cures';
import { purpleScore } from './purple';
import { boardRisk } from './risk';
import { rolesWorth } from './roles';
import { WEIGHTS as W } from './weights';

const COMFORTABLE_SUPPLY = 9;
/** By the cards of an uncured color that are held or still to come. */
const SCARCITY = new Float64Array(LARGEST_SUIT + 1);
SCARCITY.set([16, 16, 16, 16, 10, 2, 1, 0.4, 0.1]);

const EVENT_WORTH = EVENTS.map((id) => botOf(EVENT_BOTS, id).worth ?? W.event);
/** By a mask of events. */
const WORTH_OF_EVENTS = Float64Array.from({ length: 1 << EVENT_WORTH.length }, (_, mask) =>
  EVENT_WORTH.reduce((sum, worth, event) => sum + worth * ((mask >> event) & 1), 0),
);

/** What the cards of one color, and its cure, are worth. */
function colorScore(position: Position, color: number): number {
  if (color === PURPLE) return purpleScore(position);
  if (isCured(position, color)) return W.cure + W.spareCard * cardsHeld(position, color);
  const { worth, held } = outlooks[color].assess(position, color);
  const scarcity = SCARCITY[held + cardsInDeck(position, color)];
  return (
    worth +
    W.usefulCard * held -
    W.scarcity * scarcity +
    W.specimen * position[At.Specimens + color]
  );
}

/** The part of the score that the cards of one color bear on. */
export const cardsScore = (position: Position, color: number): number =>
  colorScore(position, color) + (hasPurple(position) ? purpleScore(position) : 0);

/** What only a match with On the Brink's roles and events has. */
function brinkScore(position: Position): number {
  const flipsSaved = turnsAtLowRate(position) * (rateAfter(position[At.Epidemics]) - 1);
  const lateness = Math.max(0, 1 - turnsLeft(position) / W.lastTurnsForEvents);
  const hoarded = lateness * WORTH_OF_EVENTS[eventsHeld(position)];
  return rolesWorth(position) * shareLeft(position) + W.flipSaved * flipsSaved - hoarded;
}

export function supplyRisk(position: Position, color: number): number {
  const shortage = COMFORTABLE_SUPPLY - cubesInSupply(position, color);
  return shortage > 0 ? W.lowSupply * shortage * shortage : 0;
}

/** How well the stations serve the map and the pawns. */
export function stationScore(position: Position): number {
  let total = (-W.stationGap * shareLeft(position) * position[At.StationGaps]) / Count.Cities;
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

  for (let color = 0; color < position[At.Colors]; color++) {
    const cubes = position[At.CubesOnBoard + color];
    total += colorScore(position, color) - W.cube * cubes - supplyRisk(position, color);
    if (isEradicated(position, color)) total += W.eradication * future;
  }
  total -= boardRisk(position) * (1 + W.pastOutbreak * position[At.Outbreaks]);
  total -= (W.exposedCube * position[At.Exposure]) / Odds.Sure;

  total += stationScore(position);
  if (position[At.HasBrink]) total += brinkScore(position);
  if (position[At.HasStrain]) total -= W.strain * future;
  if (position[At.Phase] <= Phase.Draw) {
    const seat = position[At.Current];
    const crowded = position[At.HandSize + seat] + CARDS_PER_DRAW - handLimit(position, seat);
    if (crowded > 0) total -= W.crowdedCard * crowded;
  }
  return total + WORTH_OF_EVENTS[eventsHeld(position)];
}
