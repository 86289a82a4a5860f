/** Everything that determines the result of a training run. */
export interface Hyperparameters {
  seed: number;
  /** The widths of the hidden layers. */
  hidden: readonly number[];
  /** The weights are updated after each round of this many games. */
  gamesInRound: number;
  /** The λ of TD(λ): the weight of the later return, against the network's next estimate. */
  lambda: number;
  /** How many of the next best plans a decision's rival is picked from. */
  rivals: number;
  /** The weight of the error in the difference between two rivals, against that in one's value. */
  differenceWeight: number;
  /** The share of decisions that play the rival. */
  exploration: number;
  /** How many draws of chance estimate the mean that the played draw is compared with. */
  luckDraws: number;
  /** The most steps of games that are kept for replay. */
  replayCapacity: number;
  /** How many times a step is trained on, on average. */
  reuse: number;
  batchSize: number;
  /** AdamW's learning rate. */
  rate: number;
  weightDecay: number;
  /** The weights that play are an average over about this many rounds, and fewer at the start. */
  averagingRounds: number;
}

export const HYPERPARAMETERS: Hyperparameters = {
  seed: 1,
  hidden: [128, 32],
  gamesInRound: 100,
  lambda: 0.7,
  rivals: 7,
  differenceWeight: 4,
  exploration: 0.04,
  luckDraws: 12,
  replayCapacity: 150_000,
  reuse: 2,
  batchSize: 256,
  rate: 0.0003,
  weightDecay: 0.1,
  averagingRounds: 25,
};
