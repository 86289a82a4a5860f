/** Everything that decides what a training run learns. */
export interface Recipe {
  seed: number;
  hidden: readonly number[];
  /** The weights are updated after each round of this many games. */
  gamesInRound: number;
  /** How far a target trusts later play over the network's next estimate. */
  lambda: number;
  /** The share of decisions that take a random one of the best few plans. */
  exploration: number;
  /** How many draws of chance measure the luck of the one that was played. */
  luckDraws: number;
  /** The most examples that are kept for replay. */
  memory: number;
  /** How many times an example is studied, on average. */
  reuse: number;
  batch: number;
  rate: number;
  decay: number;
}

export const RECIPE: Recipe = {
  seed: 1,
  hidden: [64, 32],
  gamesInRound: 100,
  lambda: 0.7,
  exploration: 0.04,
  luckDraws: 12,
  memory: 800_000,
  reuse: 16,
  batch: 256,
  rate: 0.001,
  decay: 0.1,
};
