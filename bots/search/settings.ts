export interface SearchSettings {
  /** How many of the model's plans are looked at. */
  width: number;
  /** How many of those go on to the tree, after a look at what chance may do to each. */
  contenders: number;
  /** How many plans a decision inside the tree may try. */
  innerWidth: number;
  /** A chance node draws a new outcome once in this many visits, and otherwise goes deeper. */
  depth: number;
  /** How many cheap draws measure the luck of each outcome in the tree. */
  luckDraws: number;
  /** The bonus, in value, that tempts a decision inside the tree to try another plan. */
  curiosity: number;
  /** How many searched outcomes the network's own opinion of a root plan is worth. */
  rootDoubt: number;
  /** The same inside the tree. */
  innerDoubt: number;
  /** A root plan is dropped when it trails by this much, in logits. */
  hopeless: number;
}

export const SETTINGS: SearchSettings = {
  width: 16,
  contenders: 8,
  innerWidth: 2,
  depth: 3,
  luckDraws: 24,
  curiosity: 0.002,
  rootDoubt: 2,
  innerDoubt: 0.2,
  hopeless: 0.6,
};
