import { DECISION, loadNetwork, type Weights } from '../network';
import {
  mean,
  ValueFunction,
  chanceFrom,
  mixSeeds,
  ONGOING,
  Random,
  Search,
  Shortlist,
} from '../search';
import { WON, type Model, type SearchSettings } from '../search';
import { SETTINGS } from '../search/settings';
import { Tree } from '../search/tree';
import { isCertainLoss } from './certain-loss';

/** Search iterations: to pick the best plan, and to value one plan once. */
const BUDGET_TO_PICK = 32;
const BUDGET_TO_VALUE = 8;
/** Every pair of plans gets the first trials, and a pair that seems to differ gets them all. */
const FIRST_TRIALS = 2;
const ALL_TRIALS = 8;
/** A smaller gap counts as none. */
const LEAST_COST = 0.01;
/** So does one within this many standard errors of zero. */
const STANDARD_ERRORS = 2.5;
const OPENING_DRAWS = 256;

function standardError(values: number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

export interface Comparison {
  /** Of winning, after the plan that was played. */
  chance: number;
  /** How much more the rival would have had. It is 0 unless the gap stands out of the noise. */
  cost: number;
}

/** Estimates chances of winning, with the `expert`'s network and search. */
export class Estimator<State> {
  private readonly valueFunction: ValueFunction<State>;
  private readonly search: Search<State>;
  private readonly tree: Tree<State>;
  private readonly width: number;

  constructor(
    private readonly model: Model<State>,
    private readonly weights: Weights,
    settings: Partial<SearchSettings> = {},
  ) {
    const all = { ...SETTINGS, ...settings };
    this.valueFunction = new ValueFunction(model, loadNetwork(weights, model.featureNames));
    this.search = new Search(model, weights, all);
    this.tree = new Tree(model, this.valueFunction, all);
    this.width = all.width;
  }

  /** The network's estimate of an after-state, as a logit, with no search. */
  evaluate = (after: State): number => this.valueFunction.evaluate(after);

  plansFor(decision: State): State[] {
    const plans = new Shortlist(this.model, this.width);
    this.model.plan(decision, this.evaluate, plans);
    return plans.kept;
  }

  pick(options: State[], seed: number): State {
    return this.search.rank(options, { seed, budget: BUDGET_TO_PICK })[0].after;
  }

  /**
   * Each trial gives both plans the same cards, dice and effort. None is a sample by which `pick`
   * chose, since the winner of a noisy contest looks better in it than it is.
   */
  compare(played: State, rival: State, seed: number): Comparison {
    const [chances, gaps]: number[][] = [[], []];
    for (let trial = 0; trial < ALL_TRIALS; trial++) {
      if (trial === FIRST_TRIALS && mean(gaps) < LEAST_COST / 2) break;
      const samples = mixSeeds(seed, trial + 1);
      chances.push(this.chanceAfter(played, samples));
      gaps.push(this.chanceAfter(rival, samples) - chances[trial]);
    }
    const gap = mean(gaps);
    const isReal = gap >= Math.max(LEAST_COST, STANDARD_ERRORS * standardError(gaps));
    return { chance: mean(chances), cost: isReal ? gap : 0 };
  }

  /** The mean chance of the decisions that `draw` brings. */
  chanceBefore(draw: (random: Random) => State, seed: number): number {
    const random = new Random(seed);
    const values = Array.from({ length: OPENING_DRAWS }, () => {
      const decision = draw(random);
      return this.calibrate(decision, this.valueFunction.value(decision, DECISION));
    });
    return mean(values);
  }

  private chanceAfter(after: State, seed: number): number {
    if (isCertainLoss({ model: this.model, evaluate: this.evaluate }, after, seed)) return 0;
    const [plan] = this.tree.reset([after], seed, BUDGET_TO_VALUE);
    for (let visit = 0; visit < BUDGET_TO_VALUE; visit++) this.tree.visit(plan);
    return this.calibrate(after, plan.value);
  }

  private calibrate(state: State, value: number): number {
    const status = this.model.status(state);
    if (status !== ONGOING) return Number(status === WON);
    return chanceFrom(value, this.weights.calibration);
  }
}
