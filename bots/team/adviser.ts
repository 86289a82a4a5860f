import type { GameTypes, Seat } from '../../src/games/core';
import type { Weights } from '../network';
import { chanceFrom, Search, Shortlist, sigmoid, type Evaluator, type Model } from '../search';
import type { Learnable, Thinking } from '../types';
import type { Goal, TeamGame } from './game';
import { planToward, type Steering } from './goals';
import { searchFor, type Ranker, type RatedPlan } from './ranker';

/** Enough for a planner to take the decision for a real one, and search widely. */
const PLANS_TO_LOOK_AT = 12;

/** What the other seats are expected to aim at, in the round after `turn`. */
interface Expectation<State> {
  turn: number;
  /** By seat. */
  goals: (Goal<State> | null)[];
}

/** The expert's search. Bots of every level take their costs, reasons and proposals from it. */
export class Adviser<T extends GameTypes, State> implements Ranker<State> {
  readonly model: Model<State>;
  readonly evaluate: Evaluator<State>;
  private readonly search: Search<State>;
  private readonly steering: Steering<State>;
  private readonly plans: Shortlist<State>;
  private expectation: Expectation<State> | null = null;

  constructor(
    readonly game: TeamGame<T, State>,
    private readonly weights: Weights,
    private readonly learnable: Pick<Learnable, 'budget' | 'settings'>,
  ) {
    this.model = game.createModel();
    this.steering = { model: this.model, planToward: game.planToward };
    this.plans = new Shortlist(this.model, PLANS_TO_LOOK_AT);
    const plan: Model<State>['plan'] = (decision, evaluate, plans) => {
      const goal = this.expectedOf(decision);
      if (goal) planToward(this.steering, decision, goal, evaluate, plans);
      else this.model.plan(decision, evaluate, plans);
    };
    this.search = new Search({ ...this.model, plan }, weights, learnable.settings);
    this.evaluate = this.search.evaluate;
  }

  planTurn(decision: State, thinking: Thinking, extra?: State[]): RatedPlan<State>[] {
    return this.search.run(decision, { ...searchFor(thinking, this.learnable.budget), extra });
  }

  /** Ranks after-states, best first, with `share` of a turn's budget. */
  rank(afters: State[], thinking: Thinking, share: number, extra?: State[]): RatedPlan<State>[] {
    const request = searchFor(thinking, this.learnable.budget, share);
    return this.search.rank(afters, { ...request, extra });
  }

  /** Searches one plan beside the best of some rivals, on the same cards and dice. */
  compare(plan: State, rivals: State[], thinking: Thinking, share = 0.25) {
    const ranked = this.rank([plan], thinking, share, rivals);
    const own = ranked.find(({ extra }) => extra === null)!;
    const rival = ranked.find(({ extra }) => extra !== null)!;
    return { chance: own.chance!, rival: rival.after, rivalChance: rival.chance! };
  }

  /** The network's own view of a plan, with no search. */
  chanceOf(after: State): number {
    return chanceFrom(sigmoid(this.evaluate(after)), this.weights.calibration);
  }

  /** Copies of up to `count` plans that come as near to `goal` as any, best first. */
  plansToward(
    decision: State,
    goal: Goal<State>,
    count: number,
    evaluate = this.evaluate,
  ): State[] {
    const plans = count === 1 ? new Shortlist(this.model, 1) : this.plans;
    plans.clear();
    planToward(this.steering, decision, goal, evaluate, plans);
    const least = Math.min(...plans.kept.map((after) => goal.shortfall(after)));
    const nearest = plans.kept.filter((after) => goal.shortfall(after) === least);
    return nearest.slice(0, count).map((after) => this.copyOf(after));
  }

  copyOf(state: State): State {
    const copy = this.model.createState();
    this.model.copy(state, copy);
    return copy;
  }

  /** While `think` runs, the search has each seat pursue its goal in its next turn after `now`. */
  expecting<Result>(now: State, goals: Expectation<State>['goals'], think: () => Result): Result {
    this.expectation = { turn: this.model.turn(now), goals };
    try {
      return think();
    } finally {
      this.expectation = null;
    }
  }

  private expectedOf(decision: State): Goal<State> | null {
    if (!this.expectation) return null;
    const { turn, goals } = this.expectation;
    const ahead = this.model.turn(decision) - turn;
    const seat: Seat = this.game.moverOf(decision);
    return ahead > 0 && ahead < goals.length ? goals[seat] : null;
  }
}
