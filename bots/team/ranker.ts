import { sigmoid, type Evaluator, type Model, type Search } from '../search';
import type { Thinking } from '../types';

export interface RatedPlan<State> {
  after: State;
  /** What plans are ranked by, from about 0 to 1. */
  value: number;
  /** Of winning. It is `null` unless the ranker has a learned value. */
  chance: number | null;
  /** Its index in `extra`, if it came from there. */
  extra: number | null;
}

/** What sets the levels apart: how they rank plans. */
export interface Ranker<State> {
  model: Model<State>;
  evaluate: Evaluator<State>;
  /** Ranks plans for the rest of the turn, along with any `extra` ones, best first. */
  planTurn(decision: State, thinking: Thinking, extra?: State[]): RatedPlan<State>[];
}

/** The share of games that a plan is thought to win. */
export const winChanceOf = ({ chance, value }: RatedPlan<unknown>): number => chance ?? value;

/** `share` of a turn's search. A budget that is named stands, and the usual one shrinks with the effort. */
export const searchFor = (
  { seed, budget, effort = 1, timeLimit = Infinity }: Thinking,
  usualBudget: number,
  share = 1,
) => ({
  seed,
  budget: Math.floor((budget ?? Math.floor(usualBudget * effort)) * share),
  timeLimit: timeLimit * share,
});

/** Searches every turn, with the learned value at the leaves. */
export const searchRanker = <State>(
  model: Model<State>,
  search: Search<State>,
  usualBudget: number,
): Ranker<State> => ({
  model,
  evaluate: search.evaluate,
  planTurn: (decision, thinking, extra) =>
    search.run(decision, { ...searchFor(thinking, usualBudget), extra }),
});

/** Rates a plan by `evaluate` alone, with no search. */
export const rateBy =
  <State extends { slice(): State }>(evaluate: Evaluator<State>) =>
  (after: State, extra: number | null = null): RatedPlan<State> => ({
    after: after.slice(),
    value: sigmoid(evaluate(after)),
    chance: null,
    extra,
  });
