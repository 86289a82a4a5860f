import { sigmoid, type Evaluator, type Model, type Search } from '../search';
import type { Thinking } from '../types';

export interface Judged<State> {
  after: State;
  /** What plans are ranked by, from about 0 to 1. */
  value: number;
  /** Of winning. Only a mind that has learned can tell. */
  chance: number | null;
  /** Its index in `extra`, if it came from there. */
  extra: number | null;
}

/** What sets the levels apart: how they judge. */
export interface Mind<State> {
  model: Model<State>;
  evaluate: Evaluator<State>;
  /** Ranks plans for the rest of the turn, along with any `extra` ones, best first. */
  planTurn(decision: State, thinking: Thinking, extra?: State[]): Judged<State>[];
}

/** The share of games that a plan is thought to win. */
export const worthOf = ({ chance, value }: Judged<unknown>): number => chance ?? value;

/** A budget that is named stands. Otherwise the usual one shrinks with the effort asked for. */
export const budgetFor = ({ budget, effort = 1 }: Thinking, usual: number): number =>
  budget ?? Math.floor(usual * effort);

/** Searches every turn, with the learned value at the leaves. */
export const searchingMind = <State>(
  model: Model<State>,
  search: Search<State>,
  usualBudget: number,
): Mind<State> => ({
  model,
  evaluate: search.evaluate,
  planTurn: (decision, thinking, extra) =>
    search.run(decision, { seed: thinking.seed, budget: budgetFor(thinking, usualBudget), extra }),
});

/** Judges a plan by `evaluate` alone, with no search. */
export const judgeBy =
  <State extends { slice(): State }>(evaluate: Evaluator<State>) =>
  (after: State, extra: number | null = null): Judged<State> => ({
    after: after.slice(),
    value: sigmoid(evaluate(after)),
    chance: null,
    extra,
  });
