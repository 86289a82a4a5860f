export interface SearchSettings {
  /** How many of the model's plans are looked at, at least. */
  width: number;
  /** How many of those go on to the tree, after a look at what chance may do to each. */
  contenders: number;
  /** How many plans a decision inside the tree may try. */
  innerWidth: number;
  /** A chance node has about `visits ** widening` outcomes. Its other visits go deeper. */
  widening: number;
  /** How many cheap draws measure the luck of each outcome in the tree. */
  luckDraws: number;
  /** The exploration constant: the weight of a plan's bonus for having had few visits. */
  exploration: number;
  /** The weight of the network's estimate of a root plan, in searched outcomes. */
  rootPriorWeight: number;
  /** The weight of that estimate for a plan inside the tree. */
  innerPriorWeight: number;
  /** A root plan is dropped when it trails by this much, in logits. */
  pruneMargin: number;
}

/** See docs/search.md#why-the-tree-is-wide. */
export const SETTINGS: SearchSettings = {
  width: 24,
  contenders: 16,
  innerWidth: 2,
  widening: 0.8,
  luckDraws: 16,
  exploration: 0.002,
  rootPriorWeight: 2.5,
  innerPriorWeight: 0.8,
  pruneMargin: 0.5,
};
