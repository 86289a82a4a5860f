// What the network is told. Weights are stored under these names: see docs/search.md.
import {
  COLORS,
  EVENTS,
  REGION_LIMIT,
  ROLES,
  SEATS,
  TRACK,
} from '../../../src/games/the-cure/rules';
import { forEachOf, layOutFeatures, numbered, ONE } from '../../network';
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
export const Height = layOutFeatures({
  uncured: ONE,
  cured: ONE,
  fromBag: ONE,
  fromNextDraw: ONE,
  fromCenter: ONE,
  landing: ONE,
});

export const Board = layOutFeatures({
  height: forEachOf(numbered(1, REGION_LIMIT), Height.names),
  chainRisk: ONE,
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
export const Dice = layOutFeatures({
  cureRoll: ONE,
  ready: ONE,
  treats: ONE,
  samples: ONE,
  flights: ONE,
  sails: ONE,
  containable: ONE,
  crosses: ONE,
  samplesOfUncured: ONE,
  samplesOfCollected: ONE,
  samplesAfterTreats: ONE,
  treatsForRiskHere: ONE,
  treatsForRiskInReach: ONE,
  usableTreats: ONE,
  harmlessLeft: ONE,
  eventActsOnArrival: ONE,
  helicopters: ONE,
  roleActsOnArrival: ONE,
});

/** The same, while a die is being rerolled. */
export const Reroll = layOutFeatures({
  pending: ONE,
  risksAlarm: ONE,
  centerAtAlarm: ONE,
  riskHere: ONE,
  riskInReach: ONE,
  uncuredInCenter: ONE,
  collectedInCenter: ONE,
  samplesOfCollectedHere: ONE,
  riskOutOfReach: ONE,
  risksLoss: ONE,
});

export const Team = layOutFeatures({
  present: ROLES,
  current: ROLES,
  next: ROLES,
  seats: numbered(SEATS.min, SEATS.max),
});

/** Seats are listed by how many turns they have to wait, so the current player is first. */
export const Seat = layOutFeatures({
  lockedDice: ONE,
  fewDiceFree: ONE,
  riskHere: ONE,
  riskNextDoor: ONE,
  diceHere: ONE,
  cureChance: ONE,
  collectedAtHand: ONE,
  withNextPlayer: ONE,
});

/** The uncured colors are listed from the nearest cure to the farthest. */
export const Cure = layOutFeatures({
  center: ONE,
  inRegions: ONE,
  progress: ONE,
  held: ONE,
  chance: ONE,
  pooledChance: ONE,
  heldByOthers: ONE,
  progressPerWait: ONE,
  chanceWithOneMore: ONE,
  holderGivesFreely: ONE,
  holderHasBonus: ONE,
  heldWithinReach: ONE,
});

export const Start = layOutFeatures({
  game: Game.names,
  events: Events.names,
  board: Board.names,
  dice: Dice.names,
  reroll: Reroll.names,
  team: Team.names,
  seat: forEachOf(numbered(0, SEATS.max - 1), Seat.names),
  cure: forEachOf(numbered(1, COLORS.length), Cure.names),
});

/** How far `value` is above `floor`. */
export const excess = (value: number, floor: number) => (value > floor ? value - floor : 0);
