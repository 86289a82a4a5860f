/** The hand-made score's weights. They add up to a logit of the chance of winning. */
export const WEIGHTS = {
  base: -0.5,
  outbreak: 0.3,
  epidemicToCome: 0.3,
  turnLeft: 0.12,

  cure: 1.6,
  eradication: 0.092,
  /** The best hand for an uncured color, by the cards that it still lacks. */
  lacksNone: 1.25,
  lacksOne: 0.49,
  lacksTwo: 0.23,
  lacksThree: 0.11,
  lacksFour: 0.048,
  /** Each action between a complete set and a station. */
  cureDistance: 0.046,
  /** Each card held of an uncured color, and of a cured one. */
  usefulCard: 0.028,
  spareCard: 0.023,
  /** Each card that the coming draw would push over the hand limit. */
  crowdedCard: 0.033,
  /** A color with few cards left to spare. */
  scarcity: 0.22,

  // The share of a card that a teammate's card counts for.
  handoverBase: 0.013,
  handoverNear: 0.28,
  /** The same, for a teammate who may give any card. */
  anyCardBase: 0.06,
  anyCardNear: 0.19,
  /** How much of the `Near` share is left for each action between a pawn and the meeting. */
  moverDecay: 0.52,
  waiterDecay: 0.7,

  threeCubes: 0.034,
  threeCubesNow: 0.083,
  threeCubesSoon: 0.19,
  twoCubes: 0.011,
  twoCubesSoon: 0.01,
  /** Three cubes of a color that the city's own card does not bring. */
  foreignThreeCubes: 0.0039,
  /** The share by which each neighbor with three cubes, and each past outbreak, raises a risk. */
  chain: 0.35,
  pastOutbreak: 0.057,
  /** The share of a risk that a pawn in the city takes away, and what is left for each action. */
  cover: 0.35,
  coverDecay: 0.68,
  /** The share of a risk that a role's `guards` hook takes away. */
  guarded: 0.33,
  cube: 0.011,
  exposedCube: 0.0023,
  lowSupply: 0.0077,

  /** Each drive from the average city to a station, at the start of the game. */
  stationGap: 0.087,
  pawnToStation: 0.0036,

  // On the Brink. None of these counts in a game without it.
  /** The share of a card that each specimen counts for until there are enough, and its own worth. */
  specimenShare: 0.45,
  specimen: 0.02,
  /** Each infection card that a low rate will leave unflipped. */
  flipSaved: 0.04,
  /** In this many last turns, the events in hand lose their worth. */
  lastTurnsForEvents: 10,
  /** Virulent Strain, at the start of the game. */
  strain: 0.6,
  purpleUncured: 0.2,
  /** The most that purple cubes can cost, and how that is neared with each action to clear them. */
  purpleBurden: 1,
  purpleDecay: 0.92,
  /** The share of that cost which the start of the game takes away, and a hand that can cure. */
  purpleEarly: 0.92,
  purpleRelief: 0.45,
  /** What is left of the hand's share if none of its cards names a city that has purple. */
  noPurpleCity: 0.35,

  /** An event in hand, unless its file in `content/events` gives another `worth`. */
  event: 0.05,
};
