import { AFTER_STATE, DECISION } from '../network';
import type { ValueFunction } from './value-function';
import { ONGOING, type Model } from './model';
import { mixSeeds, Random } from './random';
import type { SearchSettings } from './settings';
import { Shortlist } from './shortlist';

/** How many cheap draws of chance the network's direct estimate of a plan is worth. */
const ESTIMATE_WEIGHT = 14;
const FIRST_BATCHES = 2;

/** A plan, whose children are the outcomes of chance that have been searched. */
export class ChanceNode<State> {
  isRoot = false;
  /** Rival plans share `seed` and `stepInTurn`, so that they meet the same cards and dice. */
  seed = 0;
  stepInTurn = 0;
  visits = 0;
  outcomes = 0;
  firstOutcome: DecisionNode<State> | null = null;
  sibling: ChanceNode<State> | null = null;
  /** The network's direct estimate. */
  estimate = 0.5;
  /** The sum and count of the values that cheap draws of chance have led to. */
  drawTotal = 0.5;
  draws = 0;
  value = 0.5;

  constructor(readonly after: State) {}
}

/** An outcome of chance, whose children are its best plans. It has none if the game is over. */
class DecisionNode<State> {
  visits = 0;
  firstPlan: ChanceNode<State> | null = null;
  sibling: DecisionNode<State> | null = null;
  estimate = 0.5;
  value = 0.5;
}

/** A Monte Carlo tree in which one visit plans one decision. Its nodes are reused. */
export class Tree<State> {
  private readonly chanceNodes: ChanceNode<State>[] = [];
  private readonly decisionNodes: DecisionNode<State>[] = [];
  private chanceNodesUsed = 0;
  private decisionNodesUsed = 0;
  private readonly random = new Random();
  private readonly state: State;
  private readonly plans: Shortlist<State>;

  constructor(
    private readonly model: Model<State>,
    private readonly valueFunction: ValueFunction<State>,
    private readonly settings: SearchSettings,
  ) {
    this.state = model.createState();
    this.plans = new Shortlist(model, settings.innerWidth);
  }

  /** Forgets the last search, makes room for this one, and makes each root plan's first draws. */
  reset(afters: readonly State[], seed: number, visits: number): ChanceNode<State>[] {
    while (this.decisionNodes.length < visits) this.decisionNodes.push(new DecisionNode());
    while (this.chanceNodes.length < afters.length + visits * this.settings.innerWidth) {
      this.chanceNodes.push(new ChanceNode(this.model.createState()));
    }
    this.chanceNodesUsed = this.decisionNodesUsed = 0;
    return afters.map((after) => {
      const root = this.addPlan(after, seed, 0);
      root.isRoot = true;
      if (this.model.status(after) === ONGOING) {
        for (let batch = 0; batch < FIRST_BATCHES; batch++) this.addDraws(root);
        this.backUp(root);
      }
      return root;
    });
  }

  visit(plan: ChanceNode<State>): void {
    if (this.model.status(plan.after) !== ONGOING) return;
    if (plan.outcomes < (++plan.visits) ** this.settings.widening) {
      this.addOutcome(plan);
    } else {
      let leastVisited = plan.firstOutcome!;
      for (let outcome = leastVisited.sibling; outcome; outcome = outcome.sibling) {
        if (outcome.visits < leastVisited.visits) leastVisited = outcome;
      }
      this.visitDecision(leastVisited);
    }
    this.backUp(plan);
  }

  private visitDecision(decision: DecisionNode<State>): void {
    decision.visits++;
    let chosen: ChanceNode<State> | null = null;
    let highest = -Infinity;
    for (let plan = decision.firstPlan; plan; plan = plan.sibling) {
      const bound =
        plan.value + this.settings.exploration * Math.sqrt(decision.visits / (1 + plan.visits));
      if (bound > highest) {
        highest = bound;
        chosen = plan;
      }
    }
    if (!chosen) return;
    this.visit(chosen);
    takeBestValue(decision);
  }

  private addPlan(after: State, seed: number, stepInTurn: number): ChanceNode<State> {
    const plan = this.chanceNodes[this.chanceNodesUsed++];
    this.model.copy(after, plan.after);
    plan.isRoot = false;
    plan.seed = seed;
    plan.stepInTurn = stepInTurn;
    plan.visits = plan.outcomes = plan.drawTotal = plan.draws = 0;
    plan.firstOutcome = plan.sibling = null;
    plan.value = plan.estimate = this.valueFunction.value(after, AFTER_STATE);
    return plan;
  }

  private addOutcome(plan: ChanceNode<State>): void {
    const { model, valueFunction, state, plans } = this;
    this.addDraws(plan);
    this.prepareChance(plan, plan.seed, plan.outcomes);
    const seed = mixSeeds(plan.seed, plan.outcomes++);
    model.advance(state, this.random, valueFunction.evaluate);

    const decision = this.decisionNodes[this.decisionNodesUsed++];
    decision.sibling = plan.firstOutcome;
    plan.firstOutcome = decision;
    decision.visits = 1;
    decision.firstPlan = null;
    decision.value = decision.estimate = valueFunction.value(state, DECISION);
    if (model.status(state) !== ONGOING) return;

    plans.clear();
    model.plan(state, valueFunction.evaluate, plans);
    const sameTurn = model.turn(state) === model.turn(plan.after);
    for (let rank = plans.size - 1; rank >= 0; rank--) {
      // The first outcome's line keeps its seed, so rivals of unequal length stay in step.
      const kept = plan.isRoot || plan.outcomes > 1 ? seed : plan.seed;
      const next = this.addPlan(plans.states[rank], kept, sameTurn ? plan.stepInTurn + 1 : 0);
      next.sibling = decision.firstPlan;
      decision.firstPlan = next;
    }
    takeBestValue(decision);
  }

  /** Adds some cheap draws to the plan's mean over chance. */
  private addDraws(plan: ChanceNode<State>): void {
    const { luckDraws } = this.settings;
    for (let draw = 0; draw < luckDraws; draw++) {
      this.prepareChance(plan, ~plan.seed, plan.draws++);
      this.model.advance(this.state, this.random, this.valueFunction.evaluate);
      plan.drawTotal += this.valueFunction.value(this.state, DECISION);
    }
  }

  /** Each line below the root is played in one world of those that fit the seat's view. */
  private prepareChance(plan: ChanceNode<State>, seed: number, sample: number): void {
    const { model, state, random } = this;
    model.copy(plan.after, state);
    if (plan.isRoot) {
      random.reseed(mixSeeds(seed, sample));
      model.sample(state, random);
    }
    random.reseed(mixSeeds(mixSeeds(seed, model.turn(state)), plan.stepInTurn), sample);
  }

  /**
   * Searched outcomes are too few to average out luck, so the cheap draws give the level, and
   * the outcomes say only how far the network's estimate of them was wrong.
   */
  private backUp(plan: ChanceNode<State>): void {
    const { rootPriorWeight, innerPriorWeight } = this.settings;
    const level = plan.drawTotal / plan.draws;
    let total = 0;
    for (let outcome = plan.firstOutcome; outcome; outcome = outcome.sibling) {
      total += level + outcome.value - outcome.estimate;
    }
    const priorWeight = plan.isRoot ? rootPriorWeight : innerPriorWeight;
    const prior =
      (plan.drawTotal + ESTIMATE_WEIGHT * plan.estimate) / (plan.draws + ESTIMATE_WEIGHT);
    plan.value = (total + priorWeight * prior) / (plan.outcomes + priorWeight);
  }
}

function takeBestValue<State>(decision: DecisionNode<State>): void {
  let best = -Infinity;
  for (let plan = decision.firstPlan; plan; plan = plan.sibling) best = Math.max(best, plan.value);
  decision.value = best;
}
