import { loadNetwork, type Weights } from '../network';
import { ValueFunction } from './value-function';
import { ONGOING, WON, type Evaluator, type Model } from './model';
import { SETTINGS, type SearchSettings } from './settings';
import { Shortlist } from './shortlist';
import { Tree, type ChanceNode } from './tree';
import { chanceFrom, logitOf } from './value';

/** The tree is allocated up front, so this bounds a worker's memory. */
const MOST_ITERATIONS = 10_000;
const VISITS_FOR_A_CONTENDER = 6;
/** A greater budget also screens more plans: the network can rank many alike above a better one. */
const VISITS_FOR_A_PLAN = 4;
const MOST_PLANS = 96;

export interface SearchRequest<State> {
  seed: number;
  /** The most decisions to plan, beyond the one at hand. Clear choices take fewer. */
  budget: number;
  /** A slow device stops short of the budget after this many ms. The seed then no longer fixes the answer. */
  timeLimit?: number;
  /** More candidates, such as plans that grant a request. The best of them is searched to the end. */
  extra?: readonly State[];
}

export interface RankedPlan<State> {
  /** A copy, which later searches leave alone. */
  after: State;
  /** What plans are ranked by, from about 0 to 1. */
  value: number;
  /** The calibrated chance of winning. */
  chance: number;
  /** Its index in `extra`, if it came from there. */
  extra: number | null;
}

interface Candidate<State> {
  node: ChanceNode<State>;
  extra: number | null;
  /** Its value after each round that it took part in. */
  history: number[];
}

/** Information-set Monte Carlo tree search, with sequential halving at the root. */
export class Search<State> {
  readonly evaluate: Evaluator<State>;
  readonly valueFunction: ValueFunction<State>;
  private readonly settings: SearchSettings;
  private readonly tree: Tree<State>;
  private readonly plans: Shortlist<State>;

  constructor(
    private readonly model: Model<State>,
    private readonly weights: Weights,
    settings: Partial<SearchSettings> = {},
  ) {
    const valueFunction = new ValueFunction(model, loadNetwork(weights, model.featureNames));
    this.valueFunction = valueFunction;
    this.evaluate = valueFunction.evaluate;
    this.settings = { ...SETTINGS, ...settings };
    this.tree = new Tree(model, valueFunction, this.settings);
    this.plans = new Shortlist(model, MOST_PLANS);
  }

  /** Ranks the model's plans for a decision, best first. */
  run(decision: State, request: SearchRequest<State>): RankedPlan<State>[] {
    const { plans } = this;
    plans.clear();
    this.model.plan(decision, this.evaluate, plans);
    const width = Math.max(this.settings.width, request.budget / VISITS_FOR_A_PLAN);
    return this.rank(plans.kept.slice(0, width), request);
  }

  /** Ranks any after-states, such as one for each card that could be discarded, best first. */
  rank(
    afters: readonly State[],
    { seed, budget, timeLimit = Infinity, extra = [] }: SearchRequest<State>,
  ): RankedPlan<State>[] {
    const deadline = performance.now() + timeLimit;
    const visits = Math.min(budget, MOST_ITERATIONS);
    const candidates = this.tree.reset([...afters, ...extra], seed, visits).map((node, index) => ({
      node,
      extra: index < afters.length ? null : index - afters.length,
      history: [node.value],
    }));
    const winner =
      candidates.find(({ node }) => this.model.status(node.after) === WON) ??
      this.halve(candidates, visits, deadline);

    // Values drift together as search deepens, so each is compared where both had equal search.
    const valueOf = ({ history }: Candidate<State>) =>
      winner.node.value - Math.max(0, winner.history[history.length - 1] - history.at(-1)!);
    return [winner, ...candidates.filter((candidate) => candidate !== winner)]
      .map((candidate) => this.describe(candidate, valueOf(candidate)))
      .sort((a, b) => b.value - a.value);
  }

  private halve(
    candidates: Candidate<State>[],
    budget: number,
    deadline: number,
  ): Candidate<State> {
    const { contenders } = this.settings;
    // A small budget is better spent on a few plans than spread over many.
    const affordable = Math.max(2, Math.floor(budget / VISITS_FOR_A_CONTENDER));
    let field = this.cut(candidates, Math.min(contenders, affordable));
    let left = budget;
    for (
      let rounds = Math.ceil(Math.log2(field.length));
      rounds > 0 && field.length > 1;
      rounds--
    ) {
      const each = Math.floor(left / rounds / field.length);
      const roundEnds = (performance.now() * (rounds - 1) + deadline) / rounds;
      // Every plan gets the same visits, since values drift as the search deepens.
      for (let visit = 0; visit < each && performance.now() < roundEnds; visit++) {
        for (const { node } of field) this.tree.visit(node);
      }
      for (const { node, history } of field) history.push(node.value);
      left -= each * field.length;
      field = this.cut(field, Math.ceil(field.length / 2));
    }
    return field[0];
  }

  private cut(field: Candidate<State>[], size: number): Candidate<State>[] {
    const ranked = field.toSorted((a, b) => b.node.value - a.node.value);
    const lowest = logitOf(ranked[0].node.value) - this.settings.pruneMargin;
    const bestExtra = ranked.find(({ extra }) => extra !== null);
    return ranked.filter(
      (candidate, rank) =>
        candidate === bestExtra || (rank < size && logitOf(candidate.node.value) >= lowest),
    );
  }

  private describe({ node, extra }: Candidate<State>, value: number): RankedPlan<State> {
    const { model } = this;
    const after = model.createState();
    model.copy(node.after, after);
    const status = model.status(after);
    const chance =
      status === ONGOING ? chanceFrom(value, this.weights.calibration) : Number(status === WON);
    return { after, value, chance, extra };
  }
}
