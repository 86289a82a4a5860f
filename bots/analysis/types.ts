import type { GameTypes, Seat } from '../../src/games/core';
import type { RemarkOf } from '../../src/games/core/talk';

export interface SeatedMove<T extends GameTypes = GameTypes> {
  seat: Seat;
  move: T['move'];
}

/** A deed of a plan and why it is done, in the words of the seat that does it. */
export interface PlanReason<T extends GameTypes = GameTypes> {
  seat: Seat;
  remark: RemarkOf<'explain', T>;
}

/** A plan as a game's bots give it. Its moves do not say whose they are, and assume consent. */
export interface Candidate<T extends GameTypes = GameTypes> {
  moves: T['move'][];
  /** Of winning, from 0 to 1, if `expert` bots played every seat from there on. */
  chance: number;
  /** A function, because reasons take search, and only the best plans need them. */
  reasons(isBest: boolean): PlanReason<T>[];
}

/** It runs up to the first move that needs chance, or a decision that it cannot foresee. */
export interface Plan<T extends GameTypes = GameTypes> {
  moves: SeatedMove<T>[];
  chance: number;
  reasons: PlanReason<T>[];
}

/** The result of one search, in a series of ever longer ones. */
export interface Round {
  /** The best first. */
  plans: Plan[];
  budget: number;
  isLast: boolean;
}
