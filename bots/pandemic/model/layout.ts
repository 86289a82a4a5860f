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
  Piles = 8,
  Steps = 10,
}

/** Every match has the same map. */
export enum Count {
  Cities = 48,
}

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
  /** Masks of the seats whose role has `guards`, `blocks` and `givesAnyCard`. */
  Guards,
  Blocks,
  GivesAnyCard,
  /** A mask of the seats whose role has its own moves in this edition. */
  HasRoleMoves,

  Status,
  Phase,
  Turn,
  Current,
  ActionsLeft,
  /** Whether the current seat has used a power that it has once a turn. */
  UsedPower,
  Outbreaks,
  Epidemics,
  EpidemicsPending,
  InfectionsDone,
  /** Whether the next Infect step to begin is left out. */
  SkipsInfection,
  /** Masks of colors. */
  Cured,
  Eradicated,
  /** An event that is kept outside any hand, and its seat. Both are `NONE` without one. */
  Stored,
  StoredBy,
  /** Masks of the event suit. A pending event has been played, and waits for its `resolve`. */
  DiscardedEvents,
  PendingEvents,
  /** How many of the events in `Deck` were left out of the deal. Nobody knows which. */
  AbsentEvents,
  StationCount,
  /** The sum of `ToStation`. */
  StationGaps,
  /** The sum over all cities of their own color's cubes times `OddsSoon`. */
  Exposure,
  CardsLeft,
  TopPile,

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
  CubesInGame = Deck + Limit.Suits,
  CubesOnBoard = CubesInGame + Limit.Colors,
  /** Masks of the cities that have two or more cubes of any one color. */
  RiskyCities = CubesOnBoard + Limit.Colors,

  PileSize = RiskyCities + Limit.Colors,
  PileEpidemics = PileSize + Limit.Piles,

  // By city.
  /** Two bits for each color. */
  Cubes = PileEpidemics + Limit.Piles,
  /** A `Layer`, or a height in the infection deck, from 0 at the bottom. */
  Layer = Cubes + Count.Cities,
  /** Drives to the nearest station. */
  ToStation = Layer + Count.Cities,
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
}

/** No card, city or seat. */
export const NONE = -1;

export const createPosition = (): Position => new Int16Array(At.End);
