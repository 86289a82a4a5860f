import type { Random } from './random';

export const ONGOING = 0;
export const WON = 1;
export const LOST = 2;
export type Status = typeof ONGOING | typeof WON | typeof LOST;

/** How good an after-state is, as the logit of the chance of winning. It knows finished games. */
export type Evaluator<State> = (after: State) => number;

/** Takes candidate plans, and keeps copies of the best. */
export interface PlanSink<State> {
  /** Only the choice at hand is worth a wide beam. */
  readonly isRealChoice: boolean;
  offer(after: State, logit: number): void;
}

/**
 * A game as search and training see it. Play alternates between two kinds of state:
 *
 *     decision --plan--> after-state --advance (chance)--> decision ...
 *
 * A plan *is* its after-state: the model notes in it the steps that led there, and reads them back
 * to make real moves. A `State` is a fixed-size typed array, or a few views of one. Only
 * `createState` may allocate one. Results may depend on nothing but the arguments.
 */
export interface Model<State> {
  /** What `features` writes, in order. Weights are stored under these names. */
  readonly featureNames: readonly string[];
  createState(): State;
  copy(from: State, to: State): void;

  /** Starts a training game, at its first decision. Table size, roles and difficulty are random. */
  deal(state: State, random: Random): void;
  /** Deals afresh, in place, whatever the searching seat cannot see, such as untold hands. */
  sample(state: State, random: Random): void;
  /** Offers at least one plan, and no two alike. It leaves `decision` as it was. */
  plan(decision: State, evaluate: Evaluator<State>, plans: PlanSink<State>): void;
  /**
   * Plays chance in place, up to the next decision or the end. Rival plans get the same random
   * numbers, so the more alike the cards or dice that those give them, the sharper the search.
   */
  advance(after: State, random: Random, evaluate: Evaluator<State>): void;

  status(state: State): Status;
  /** Rises by one with each player's turn. Search compares plans at the same turn. */
  turn(state: State): number;
  /** From 0 to 1, such as the share of cures found. Training gives lost games a little credit for it. */
  progress(state: State): number;

  /** The hand-made logit of the chance of winning, for an ongoing state of either kind. */
  score(state: State): number;
  /**
   * Describes an ongoing state of either kind, and returns its `score`, whose work it can share.
   * `out` arrives zeroed. Zeros are free; keep the rest to about ±1.
   */
  features(state: State, out: Float32Array): number;
}
