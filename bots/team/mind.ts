import type { Evaluator, Model } from '../search';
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
