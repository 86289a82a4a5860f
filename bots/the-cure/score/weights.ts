/**
 * The hand-made score, in logits of the chance of winning. Set by hand, then tuned by an evolution
 * strategy over 40,000 games on the model. The network learns a correction to this score, so it
 * has to be trained again after any change here.
 */
export const WEIGHTS = {
  start: 0.8,
  cure: 1.5,
  /** Shares of a cure: for each sample up to four, and for the chance of one roll. */
  sample: 0.1,
  odds: 0.38,
  /** How much of their worth samples keep in a teammate's hand: far off, and within reach. */
  apart: 0.29,
  together: 0.42,
  lockedDie: 0.022,
  space: 0.093,
  epidemic: 0.19,
  outbreak: 0.25,
  outbreaksSquared: 0.025,
  /** For a cell with one, two or three dice, times how likely it is to get another. */
  one: 0.065,
  two: 0.22,
  three: 0.85,
  curedShare: 0.92,
  /** The share of a region's risk that a player on the spot is likely to remove. */
  guarded: 0.091,
  centerDie: 0.008,
  centerDieAtEpidemic: 0.03,
  wantedInCenter: 0.046,
  shortBag: 0.004,
  cdcDie: 0.037,
  sparedDie: 0.086,
  helicopter: 0.048,
  /** What a die that is thrown again is likely to achieve. */
  freshDie: 0.051,
};
