/** Everything that determines the result of a training run. */
export interface Hyperparameters {
  seed: number;
  /** The widths of the hidden layers. */
  hidden: readonly number[];
  /** The weights are updated after each round of this many games. */
  gamesInRound: number;
  /** The λ of TD(λ): the weight of the later return, against the network's next estimate. */
  lambda: number;
  /** The share of decisions that take a random one of the best few plans. */
  exploration: number;
  /** How many draws of chance estimate the mean that the played draw is compared with. */
  luckDraws: number;
  /** The most examples that are kept for replay. */
  replayCapacity: number;
  /** How many times an example is trained on, on average. */
  reuse: number;
  batchSize: number;
  /** AdamW's learning rate. */
  rate: number;
  weightDecay: number;
  /** If given, only the weights that leave these features are learned. */
  onlyFeatures?: readonly string[];
}

export const HYPERPARAMETERS: Hyperparameters = {
  seed: 1,
  hidden: [64, 32],
  gamesInRound: 100,
  lambda: 0.7,
  exploration: 0.04,
  luckDraws: 12,
  replayCapacity: 800_000,
  reuse: 16,
  batchSize: 256,
  rate: 0.001,
  weightDecay: 0.1,
};
