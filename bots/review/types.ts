import type { GameTypes, Seat } from '../../src/games/core';
import type { Random } from '../search';
import type { Estimator } from './estimator';

/**
 * What a move does to a decision that is under way.
 * - `continues`: it is a step of the plan.
 * - `interrupts`: it brings news. The plan is judged as far as it came, and a new decision begins.
 * - `played`: it ends the plan, with this after-state, or with `null` if the model has none for it.
 */
export type Continuation<State> = 'continues' | 'interrupts' | { played: State | null };

/** One seat's choice, which lasts until chance has its say. */
export interface Decision<T extends GameTypes, State> {
  /** The after-states of the plans that the bot would weigh. */
  options: State[];
  movesTo(after: State): T['move'][];
  /** `view` is the deciding seat's, just before `mover` makes `move`. */
  follow(view: T['view'], mover: Seat, move: T['move']): Continuation<State>;
}

/** What a review needs from a game. It is shown views, never a secret. */
export interface Reviewer<T extends GameTypes = GameTypes, State = unknown> {
  estimator: Pick<Estimator<State>, 'pick' | 'compare' | 'chanceBefore'>;
  /** For a seat that the game waits for. It is `null` where the model has no opinion. */
  decisionAt(view: T['view'], seat: Seat): Decision<T, State> | null;
  /** For a game whose turns open with chance: draws the first decision of the turn. */
  openTurn?(view: T['view'], random: Random): State;
}

/** A decision that had a better plan. */
export interface Slip {
  /** How many moves of the match came before it. */
  at: number;
  seat: Seat;
  cost: number;
  /** The seat's own moves, for as long as the decision lasted. */
  played: GameTypes['move'][];
  better: GameTypes['move'][];
}

/** Chances run from 0 to 1, and `after = before - cost + luck`. */
export interface TurnReview {
  before: number;
  after: number;
  cost: number;
  luck: number;
  /** The costliest first. Their costs add up to `cost`. */
  slips: Slip[];
}
