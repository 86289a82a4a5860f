// Steers a game's planner toward tasks.
import type { GameTypes, Seat, Task } from '../../src/games/core';
import type { Evaluator, Model, PlanSink } from '../search';
import { NEVER, type Goal, type TeamGame } from './game';

/** In logits: enough that a planner gives up almost anything for a step toward a goal. */
export const SHORTFALL_COST = 2;
/** How much more each goal weighs than the next, so that two far apart do not cancel out. */
const WEIGHT_STEP = 0.5;

/** A task, with one seat's part in it. */
export interface Part<T extends GameTypes, State> {
  task: Task<T>;
  goal: Goal<State>;
}

export const partsOf = <T extends GameTypes, State>(
  game: Pick<TeamGame<T, State>, 'goalOf'>,
  tasks: Task<T>[],
  seat: Seat,
  start: State,
): Part<T, State>[] =>
  tasks.flatMap((task) => {
    const goal = game.goalOf(task, seat, start);
    return goal ? [{ task, goal }] : [];
  });

/** All of `goals`, the first foremost. */
export const allOf = <State>(goals: Goal<State>[]): Goal<State> => ({
  shortfall: (after) =>
    goals.reduce(
      (sum, goal, rank) =>
        sum + goal.shortfall(after) * (1 + WEIGHT_STEP * (goals.length - rank - 1)),
      0,
    ),
  isDone: (after) => goals.every((goal) => goal.isDone(after)),
  subjects: goals.flatMap(({ subjects = [] }) => subjects),
});

/** The goal of any plan but those that `isBarred`. */
export const avoiding = <State>(isBarred: (after: State) => boolean): Goal<State> => ({
  shortfall: (after) => (isBarred(after) ? NEVER : 0),
  isDone: () => false,
});

export interface Steering<State> {
  model: Model<State>;
  planToward?: TeamGame<GameTypes, State>['planToward'];
}

/** Offers `plans` the plans that come nearest to a goal. Their logits bear the cost of falling short. */
export function planToward<State>(
  { model, planToward: plan }: Steering<State>,
  decision: State,
  goal: Goal<State>,
  evaluate: Evaluator<State>,
  plans: PlanSink<State>,
): void {
  const steered: Evaluator<State> = (after) =>
    evaluate(after) - SHORTFALL_COST * goal.shortfall(after);
  if (plan) plan(decision, goal, steered, plans);
  else model.plan(decision, steered, plans);
}
