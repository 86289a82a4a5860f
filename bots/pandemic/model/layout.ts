/** A whole game in one flat array, laid out by `At`. It holds no deck's order: see `decks.ts`. */
export type Position = Int16Array;

/**
 * The room that a position has, of which a match may use less. These are literals so that the
 * bundler can turn every offset into a constant. `limits.ts` checks them against the rules' lists.
 */
export enum Limit {
  Seats = 5,
  // eslint-disable-next-line @typescript-eslint/no-duplicate-enum-values -- these are sizes, not ids
  Colors = 5,
  /** One for each color, and one for the events. */
  Suits = Colors + 1,
  /** A suit's cards are the bits of one non-negative 16-bit number. */
  CardsInSuit = 15,
  /** So are the roles. */
  Roles = CardsInSuit,
  Piles = 8,
  Steps = 10,
  /** How far the odds of the decks look ahead. */
  SoonTurns = 3,
  /** The most that a turn can have left. */
  Actions = 12,
}

/** Every match has the same map. */
export enum Count {
  Cities = 48,
  /** The colors that have cities and cards. */
  CityColors = 4,
  /** The cities, and then the two cards that Mutation adds. */
  InfectionCards = Cities + 2,
}

/** Mutation's disease. */
export const PURPLE: number = Count.CityColors;

/** The other suits are the colors. */
export enum Suit {
  Events = Limit.Colors,
}

export enum At {
  // Read from the match, and changed by no move.
  Seats,
  Colors,
  StationLimit,
  EpidemicsInGame,
  HasBrink,
  HasStrain,
  /** A mask of the roles that have their own moves in this edition. */
  RolesWithMoves,

  /** Masks of the seats whose role has the hook or the trait of that name. */
  Guards,
  Blocks,
  GivesAnyCard,
  TakesAnyCard,
  KeepsSpecimens,

  Status,
  Phase,
  Turn,
  Current,
  ActionsLeft,
  /** A mask of the roles whose once-a-turn power has been used. */
  UsedPowers,
  /** A mask of the seats whose pawns the mover may move this turn, whatever its role. */
  LentPawns,
  /** A mask of the events whose `onDrive` holds this turn. */
  DriveEvents,
  /** The color whose cure an event may answer now, or `NONE`. */
  JustCured,
  Outbreaks,
  Epidemics,
  EpidemicsPending,
  InfectionsDone,
  /** Whether the next Infect step to begin is left out. */
  SkipsInfection,
  /** The seat until whose next turn the infection rate is 1, or `NONE`. */
  LowRateUntil,
  /** What this turn's Infect step flips on top of the rate. */
  ExtraFlips,
  /** Masks of colors. */
  Cured,
  Eradicated,
  /** An event that is kept outside any hand, and its seat. Both are `NONE` without one. */
  Stored,
  StoredBy,
  /** A mask of the events that have been played, and wait for their `resolve`. */
  PendingEvents,
  /** How many of the events in `Deck` were left out of the deal. Nobody knows which. */
  AbsentEvents,
  StationCount,
  /** The sum of `ToStation`. */
  StationGaps,
  /** The sum over all cities of their own color's cubes times `OddsSoon`. */
  Exposure,
  /** The sum over all cities of `ToStation` times `OddsSoon`, over `Odds.Coarse`. */
  InfectionGaps,
  /** The infection cards that are discarded, and those that have been put back on top. */
  InfectionDiscards,
  InfectionStack,
  CardsLeft,
  TopPile,
  /** Masks of the challenges' cards that are in the player deck. */
  MutationCards,
  StrainCards,
  /** A mask of the strain cards that have been drawn and are yet to act. */
  PendingStrainCards,

  /** The color of the virulent strain, or `NONE`. */
  Strain,
  /** A mask of the strain cards in force. They work through the numbers below, and `ExtraCards`. */
  StrainEffects,
  /** What each outbreak of the strain counts beyond one. */
  StrainOutbreaks,
  /** The cubes beyond one for a flipped strain city that has none. */
  StrainCubes,
  /** The `ExtraFlips` that flipping a strain city brings. */
  StrainFlips,
  /** The bits of `Cubes` that keep a pawn from leaving a city, unless it is among `FreedCities`. */
  HoldingCubes,

  // What the planning seat may not do this turn. Later turns are free of all three.
  /** A mask of the seats whose pawn and hand are left alone. */
  OffLimits,
  /** A mask of the seats whose events a plan may spend. */
  Spenders,
  /** A mask of the events that habit may not play. */
  Withheld,

  // By seat.
  /** An index into the rules' `ROLES`. */
  Role,
  /** The role's numbers, copied from the rules. */
  Actions = Role + Limit.Seats,
  HandLimit = Actions + Limit.Seats,
  CardsToCure = HandLimit + Limit.Seats,
  CubesTreated = CardsToCure + Limit.Seats,
  CardsToBuild = CubesTreated + Limit.Seats,
  Pawn = CardsToBuild + Limit.Seats,
  /** Cards held but not told. They stay in `Deck` until they are sampled. */
  Unseen = Pawn + Limit.Seats,
  HandSize = Unseen + Limit.Seats,
  /** By seat, then by suit. */
  Hands = HandSize + Limit.Seats,

  // By suit or color.
  Deck = Hands + Limit.Seats * Limit.Suits,
  Discards = Deck + Limit.Suits,
  DiscardedEvents = Discards + Suit.Events,
  CubesInGame = Discards + Limit.Suits,
  CubesOnBoard = CubesInGame + Limit.Colors,
  Specimens = CubesOnBoard + Limit.Colors,
  /** What a cure takes beyond the role's number. */
  ExtraCards = Specimens + Limit.Colors,
  /** Masks of the cities that have two or more cubes of any one color. */
  RiskyCities = ExtraCards + Limit.Colors,
  PurpleCities = RiskyCities + Count.CityColors,
  /** Masks of the cities in which `HoldingCubes` have been treated this turn. */
  FreedCities = PurpleCities + Count.CityColors,

  PileSize = FreedCities + Count.CityColors,
  PileEpidemics = PileSize + Limit.Piles,

  /** By turn, out of `Odds.Sure`: that an epidemic has come by its end. */
  EpidemicOdds = PileEpidemics + Limit.Piles,

  // By city.
  /** Two bits for each color. */
  Cubes = EpidemicOdds + Limit.SoonTurns,
  /** For each infection card: a `Layer`, or a height in the infection deck, from 0 at the bottom. */
  Layer = Cubes + Count.Cities,
  /** Drives to the nearest station. */
  ToStation = Layer + Count.InfectionCards,
  /** The chance, out of `Odds.Sure`, of being drawn this turn, and within three turns. */
  OddsNow = ToStation + Count.Cities,
  OddsSoon = OddsNow + Count.Cities,

  /** The errands of the plan that led here, two numbers each. */
  StepCount = OddsSoon + Count.Cities,
  Steps,
  End = Steps + 2 * Limit.Steps,
}

export enum Phase {
  Actions,
  Draw,
  Intensify,
  BetweenEpidemics,
  Infect,
}

export enum Layer {
  Gone = -2,
  Discarded = -1,
}

export enum Odds {
  Sure = 256,
  /** Keeps a sum over all cities within 16 bits. */
  Coarse = 8,
}

/** No card, city or seat. */
export const NONE = -1;

export const createPosition = (): Position => new Int16Array(At.End);
