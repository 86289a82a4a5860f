// What the network is told. Nothing names a city or a color: seats are listed in the order in which
// they will play, and uncured colors from the farthest cure to the nearest.

/** The game as a whole. */
export enum Game {
  Pending,
  Turns,
  LastTurns,
  Seats = LastTurns + 6,
  Outbreaks = Seats + 3,
  OutbreakCount = Outbreaks + 8,
  Cures,
  TurnsPerCure = Cures + 4,
  Lacking,
  LackingPerTurn,
  Eradicated,
  Rate,
  NextRate,
  EpidemicsToCome,
  EpidemicOdds,
  InfectionDiscards = EpidemicOdds + 3,
  QuietNight,
  Stations,
  StationGaps,
  Events,
  EventsInDeck = Events + 5,
  Retrievable,
  Roles,
  LowestSupply = Roles + 7,
  Shortage,
  CuredCubes,
  End,
}

/** Sums over the cities with one, two and three cubes of their own color. */
export enum Height {
  Cities,
  Now,
  Soon,
  Discarded,
  Chained,
  Cured,
  Remote,
  End,
}

/** Sums over the cities that could break out. */
export enum Threat {
  Outbreaks,
  Worst,
  Fatal,
  Spill,
  Foreign,
  Blocked,
  Unanswered,
  /** The risk that nobody can reach for one, two and three turns. */
  Unreached,
  End = Unreached + 3,
}

export enum Seat {
  Role,
  HandSize = Role + 7,
  Full,
  SpareCards,
  Events,
  ToStation,
  RiskHere,
  RiskNear,
  RiskInReach,
  CubesNear,
  Company,
  CanCure,
  End,
}

export enum Cure {
  Lacks,
  Worth = Lacks + 5,
  Help,
  Others,
  InDeck,
  Scarce,
  DrawOdds,
  HolderWait,
  HolderRoom,
  HolderToStation,
  HolderShared,
  HandoverReady,
  HandoverNear,
  ByResearcher,
  Cubes,
  End,
}

export enum Start {
  Heights = Game.End,
  Threats = Heights + 3 * Height.End,
  Seats = Threats + Threat.End,
  Cures = Seats + 4 * Seat.End,
  End = Cures + 4 * Cure.End,
}

export const FEATURE_COUNT: number = Start.End;

/** How much a thing counts, by the actions that it takes to get there. */
export const NEARNESS = Float64Array.from({ length: 32 }, (_, actions) => 0.6 ** actions);
