import {
  COLORS,
  CUBES_PER_CITY,
  EVENTS,
  FATAL_OUTBREAK,
  ROLES,
  SEATS,
} from '../../../src/games/pandemic/rules';
import { forEachOf, layOutFeatures, numbered, ONE } from '../../network';
import { ROLE_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import { MOST_CARDS_TO_CURE } from '../model/numbers';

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
});

/** Sums over the cities that could break out. */
export const Threat = layOutFeatures({
  outbreaks: ONE,
  worst: ONE,
  fatal: ONE,
  spill: ONE,
  foreign: ONE,
  blocked: ONE,
  unanswered: ONE,
  /** The risk that nobody can reach for one, two and three turns. */
  unreached: numbered(1, 3),
});

export const Seat = layOutFeatures({
  role: ROLES,
  handSize: ONE,
  full: ONE,
  spareCards: ONE,
  events: ONE,
  toStation: ONE,
  riskHere: ONE,
  riskNear: ONE,
  riskInReach: ONE,
  cubesNear: ONE,
  company: ONE,
  canCure: ONE,
});

export const Cure = layOutFeatures({
  lacks: numbered(0, MOST_CARDS_TO_CURE - 1),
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
  handoverReady: ONE,
  handoverNear: ONE,
  anyCardHandover: ONE,
  cubes: ONE,
});

/** The features that the roles' files add. */
export const ROLE_FEATURES = ROLES.flatMap((id, role) =>
  Object.entries(botOf(ROLE_BOTS, id).features ?? {}).map(([key, measure]) => ({
    name: `${id}.${key}`,
    role,
    measure,
  })),
);

export const LAST_TURNS = 6;
export const EPIDEMIC_TURNS = 3;

export const Feature = layOutFeatures({
  actionsLeft: ONE,
  turns: ONE,
  lastTurns: numbered(0, LAST_TURNS - 1),
  seats: numbered(SEATS.min, SEATS.max),
  outbreaks: numbered(0, FATAL_OUTBREAK - 1),
  outbreakCount: ONE,
  cures: numbered(0, COLORS.length - 1),
  turnsPerCure: ONE,
  lacking: ONE,
  lackingPerTurn: ONE,
  eradicated: ONE,
  rate: ONE,
  nextRate: ONE,
  epidemicsToCome: ONE,
  epidemicOdds: numbered(1, EPIDEMIC_TURNS),
  infectionDiscards: ONE,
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

  height: forEachOf(numbered(1, CUBES_PER_CITY), Height.names),
  threat: Threat.names,
  seat: forEachOf(numbered(0, SEATS.max - 1), Seat.names),
  cure: forEachOf(numbered(0, COLORS.length - 1), Cure.names),
});

/** How much a thing counts, by the actions that it takes to get there. */
export const NEARNESS = Float64Array.from({ length: 32 }, (_, actions) => 0.6 ** actions);
