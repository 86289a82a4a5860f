import {
  CITY_COLORS,
  CUBES_PER_CITY,
  EVENTS,
  FATAL_OUTBREAK,
  ROLES,
  SEATS,
  STRAIN_CARDS,
} from '../../../src/games/pandemic/rules';
import { forEachOf, layOutFeatures, numbered, ONE } from '../../network';
import { ROLE_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import { Limit } from '../model/layout';

// The network's inputs, by name. None names a city or a color: seats are listed in the order in
// which they will play, and uncured colors from the farthest cure to the nearest.

/** Sums over the cities with one number of cubes of their own color. */
export const Height = layOutFeatures({
  cities: ONE,
  now: ONE,
  soon: ONE,
  discarded: ONE,
  chained: ONE,
  cured: ONE,
  remote: ONE,
  stacked: ONE,
  nextToTwo: ONE,
});

/** Sums over the cities that could break out. */
export const Threat = layOutFeatures({
  outbreaks: ONE,
  worst: ONE,
  fatal: ONE,
  spill: ONE,
  foreign: ONE,
  blocked: ONE,
  /** The outbreaks to expect before a pawn can come, and those of them that would end the game. */
  beforeAnswer: ONE,
  fatalBeforeAnswer: ONE,
});

export const Seat = layOutFeatures({
  role: ROLES,
  handSize: ONE,
  full: ONE,
  spareCards: ONE,
  events: ONE,
  toStation: ONE,
  riskNear: ONE,
  cubesNear: ONE,
  company: ONE,
  canCure: ONE,
  canCharter: ONE,
  /** The threats that its next turn can treat, the actions that takes, and the threats left then. */
  answers: ONE,
  answerActions: ONE,
  unanswered: ONE,
});

/** A seat's main figures once more under its role, so that each role can weigh them anew. */
export const OfRole = layOutFeatures({
  riskNear: ONE,
  cubesNear: ONE,
  usefulCards: ONE,
});

/** A hand that lacks more cards than this has no feature for it. */
export const MOST_LACKING = 4;

export const Cure = layOutFeatures({
  lacks: numbered(0, MOST_LACKING),
  worth: ONE,
  help: ONE,
  others: ONE,
  inDeck: ONE,
  scarce: ONE,
  drawOdds: ONE,
  holderWait: ONE,
  holderRoom: ONE,
  holderToStation: ONE,
  holderShared: ONE,
  anyCardHandover: ONE,
  cubes: ONE,
  risk: ONE,
  secondHand: ONE,
  /** How soon the holder can cure, be handed a card, or be handed the last card and cure. */
  cureSoon: ONE,
  cardSoon: ONE,
  lastCardSoon: ONE,
  /** The deck runs out first. */
  late: ONE,
});

/** The state of the game once more for each option that is on, so that each can weigh it anew. */
export const Option = layOutFeatures({
  on: ONE,
  turns: ONE,
  outbreaks: ONE,
  cures: ONE,
  lacking: ONE,
  epidemicsToCome: ONE,
  risk: ONE,
  cubes: ONE,
  seats: ONE,
});

export const Strain = layOutFeatures({
  named: ONE,
  cured: ONE,
  eradicated: ONE,
  cureWorth: ONE,
  cubes: ONE,
  shortage: ONE,
  cities: numbered(1, CUBES_PER_CITY),
  outbreaksSoon: ONE,
  heldPawns: ONE,
  inForce: STRAIN_CARDS,
  toCome: STRAIN_CARDS,
});

export const Purple = layOutFeatures({
  cured: ONE,
  eradicated: ONE,
  cubes: ONE,
  shortage: ONE,
  cities: numbered(1, CUBES_PER_CITY),
  cubesSoon: ONE,
  outbreaksSoon: ONE,
  cardsToCome: ONE,
  flipsToCome: ONE,
  readiness: ONE,
  toClear: ONE,
  toClearPerTurn: ONE,
});

export const Expansion = layOutFeatures({
  brink: Option.names,
  strain: Option.names,
  mutation: Option.names,
  legendary: Option.names,
  lowRate: ONE,
  virulent: Strain.names,
  purple: Purple.names,
});

/** The features that the roles' files add. */
export const ROLE_FEATURES = ROLES.flatMap((id, role) =>
  Object.entries(botOf(ROLE_BOTS, id).features ?? {}).map(([key, measure]) => ({
    name: `${id}.${key}`,
    role,
    measure,
  })),
);

export const LAST_TURNS = 12;

export const Feature = layOutFeatures({
  actionsLeft: ONE,
  turns: ONE,
  lastTurns: numbered(0, LAST_TURNS - 1),
  seats: numbered(SEATS.min, SEATS.max),
  outbreaks: numbered(0, FATAL_OUTBREAK - 1),
  outbreakCount: ONE,
  cures: numbered(0, CITY_COLORS.length),
  turnsPerCure: ONE,
  lacking: ONE,
  lackingPerTurn: ONE,
  eradicated: ONE,
  rate: ONE,
  nextRate: ONE,
  epidemicsToCome: ONE,
  epidemicsLeft: numbered(0, Limit.Piles - 1),
  epidemicOdds: numbered(1, Limit.SoonTurns),
  infectionDiscards: ONE,
  infectionStack: ONE,
  /** The drives from a station to the cities that are likely to be drawn. */
  gapsToInfection: ONE,
  skipsInfection: ONE,
  stations: ONE,
  stationGaps: ONE,
  event: EVENTS,
  eventsInDeck: ONE,
  power: ROLE_FEATURES.map(({ name }) => name),
  role: ROLES,
  mostCubes: ONE,
  shortage: ONE,
  curedCubes: ONE,
  nearEradication: ONE,
  /** How near the coming infections may bring one color to the end of its supply, at two levels. */
  supplyThreat: numbered(1, 2),

  height: forEachOf(numbered(1, CUBES_PER_CITY), Height.names),
  threat: Threat.names,
  seat: forEachOf(numbered(0, SEATS.max - 1), Seat.names),
  ofRole: forEachOf(ROLES, OfRole.names),
  cure: forEachOf(numbered(0, CITY_COLORS.length - 1), Cure.names),
  expansion: Expansion.names,
});

/** How much a thing counts, by the actions that it takes to get there. */
export const NEARNESS = Float64Array.from({ length: 32 }, (_, actions) => 0.6 ** actions);
