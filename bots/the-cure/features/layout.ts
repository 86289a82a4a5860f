// What the network is told. Weights are stored under these names: see docs/search.md.
import {
  COLORS,
  EVENTS,
  FATAL_OUTBREAK,
  REGION_LIMIT,
  REGIONS,
  ROLES,
  SEATS,
  TRACK,
} from '../../../src/games/the-cure/rules';
import { forEachOf, layOutFeatures, namesOf, numbered, ONE } from '../../network';
import { TO_ALARM } from '../model/tables';

export const SPACES_IN_STAGE = 4;
const TO_ALARM_LABELS = numbered(1, Math.max(...TO_ALARM));

/** How near the game is to each of its ends. */
export const Game = layOutFeatures({
  track: ONE,
  trackOver16: ONE,
  trackOver23: ONE,
  stage: numbered(1, Math.ceil(TRACK.end / SPACES_IN_STAGE)),
  toAlarm: TO_ALARM_LABELS,
  outbreaks: ONE,
  outbreaksSoFar: numbered(0, FATAL_OUTBREAK - 1),
  outbreaksOver3: ONE,
  outbreaksOver5: ONE,
  bagUnder26: ONE,
  bagUnder16: ONE,
  bagUnderTwoDraws: ONE,
  bagUnderOneDraw: ONE,
  center: ONE,
  centerByToEpidemic: TO_ALARM_LABELS,
  cures: numbered(0, COLORS.length - 1),
  cured: COLORS,
  lastSpace: ONE,
  helicopters: ONE,
});

export const Events = layOutFeatures({
  cdc: ONE,
  cdcOver3: ONE,
  skipsInfection: ONE,
  sparedDice: ONE,
  unaffordable: EVENTS,
  affordable: EVENTS,
});

/** Sums over the cells that hold the same number of dice. */
export enum Height {
  uncured,
  cured,
  fromBag,
  fromNextDraw,
  fromCenter,
  landing,
}

export const Board = layOutFeatures({
  height: forEachOf(numbered(1, REGION_LIMIT), namesOf(Height)),
  /** One for each cell with each number of dice. */
  cell: forEachOf(REGIONS.map(String), forEachOf(COLORS, numbered(1, REGION_LIMIT))),
  chainRisk: ONE,
  fatalRisk: ONE,
  worstRisk: ONE,
  inRegions: COLORS,
  bagShare: COLORS,
  center: COLORS,
  curedInCenter: ONE,
  curedColorsInCenter: ONE,
  curedBagShare: ONE,
  tryChance: ONE,
  tryWins: ONE,
  tryClearsCenter: ONE,
});

/** The current player's dice, and what there is for them to do. */
export enum Dice {
  cureRoll,
  ready,
  treats,
  samples,
  flights,
  sails,
  containable,
  crosses,
  samplesOfUncured,
  samplesOfCollected,
  samplesAfterTreats,
  treatsForRiskHere,
  treatsForRiskInReach,
  usableTreats,
  harmlessLeft,
  eventActsOnArrival,
  helicopters,
  roleActsOnArrival,
  treatGain,
}

/** The same, while a die is being rerolled. */
export enum Reroll {
  pending,
  risksAlarm,
  centerAtAlarm,
  riskHere,
  riskInReach,
  uncuredInCenter,
  collectedInCenter,
  samplesOfCollectedHere,
  riskOutOfReach,
  risksLoss,
  gainByTreat,
  gainByTravel,
}

export const Team = layOutFeatures({
  present: ROLES,
  current: ROLES,
  next: ROLES,
  seats: numbered(SEATS.min, SEATS.max),
});

/** Seats are listed by how many turns they have to wait, so the current player is first. */
export enum Seat {
  lockedDice,
  fewDiceFree,
  riskHere,
  riskNextDoor,
  diceHere,
  cureChance,
  collectedAtHand,
  withNextPlayer,
  treatGain,
}

/** A seat's main figures once more under its role, so that each role can weigh them anew. */
export enum OfRole {
  lockedDice,
  cureChance,
  riskHere,
}

/** The uncured colors are listed from the nearest cure to the farthest. */
export enum Cure {
  center,
  inRegions,
  progress,
  held,
  chance,
  pooledChance,
  heldByOthers,
  progressPerWait,
  chanceWithOneMore,
  holderGivesFreely,
  holderHasBonus,
  heldWithinReach,
  besideHolder,
  holderFreeDice,
}

export const Start = layOutFeatures({
  game: Game.names,
  events: Events.names,
  board: Board.names,
  dice: namesOf(Dice),
  reroll: namesOf(Reroll),
  team: Team.names,
  seat: forEachOf(numbered(0, SEATS.max - 1), namesOf(Seat)),
  ofRole: forEachOf(ROLES, namesOf(OfRole)),
  cure: forEachOf(numbered(1, COLORS.length), namesOf(Cure)),
});

export const HEIGHT_SIZE = namesOf(Height).length;
export const SEAT_SIZE = namesOf(Seat).length;
export const OF_ROLE_SIZE = namesOf(OfRole).length;
export const CURE_SIZE = namesOf(Cure).length;

/** How far `value` is above `floor`. */
export const excess = (value: number, floor: number) => (value > floor ? value - floor : 0);
