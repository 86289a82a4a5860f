// How firmly each task binds a bot.
import { tasksOf, type GameTypes, type Seat, type Talk, type Task } from '../../src/games/core';
import { isStanding } from '../../src/games/core/talk';

// Costs are shares of games won.
/** A request is granted if it costs no more than this. */
export const SMALL_COST = 0.03;
/** A promise is called off only if keeping it has come to cost more than this. */
export const PROMISE_COST = 0.08;
/** A part of the plan makes way for what is better by more than this. */
const PLAN_COST = 0.02;

/** Whether a task is more than the bots' own proposal. */
export const isBinding = ({ status, from }: Task, people: Seat[]): boolean =>
  status === 'promised' || people.includes(from);

/** The most that a bot gives up to keep to a task. */
export function toleranceOf(task: Task, people: Seat[]): number {
  if (task.firm) return Infinity;
  return isBinding(task, people) ? PROMISE_COST : PLAN_COST;
}

/** The promises and the plan: the most binding first, and then the oldest. */
export function standingTasks<T extends GameTypes>(talk: Talk<T>, people: Seat[]): Task<T>[] {
  const rankOf = (task: Task<T>) => Number(task.firm) + Number(isBinding(task, people));
  return tasksOf(talk)
    .filter(isStanding)
    .sort((a, b) => rankOf(b) - rankOf(a));
}
