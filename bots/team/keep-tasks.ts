import type { GameTypes, Seat, Task } from '../../src/games/core';
import type { RemarkOf } from '../../src/games/core/talk';
import { NEVER } from './game';
import { isBinding, toleranceOf } from './standing';

/** A task, and how far each choice falls short of it, as in `Goal`. */
export interface Duty<T extends GameTypes, Choice> {
  task: Task<T>;
  shortfall(choice: Choice): number;
}

export interface Judge<Choice> {
  people: Seat[];
  /** The share of games that is lost by taking `second` in place of `first`. */
  costOf(first: Choice, second: Choice): number;
  /** A task that may not be dropped is kept if any choice keeps it. By default, all may. */
  mayDrop?(task: Task): boolean;
}

export interface Kept<T extends GameTypes, Choice> {
  /** The choice to make comes first. The others keep their order. */
  choices: Choice[];
  /** To be said before the choice is made: the tasks that it gives up. */
  drops: RemarkOf<'drop', T>[];
  /** The tasks without which another choice would have been made. */
  swayedBy: Task<T>[];
}

/**
 * The best of `ranked` that keeps to the duties, which come in the order of `standingTasks`. Not
 * breaking one promise comes before getting on with another, and both come before the plan.
 */
export function keepTasks<T extends GameTypes, Choice>(
  ranked: Choice[],
  duties: Duty<T, Choice>[],
  { people, costOf, mayDrop = () => true }: Judge<Choice>,
): Kept<T, Choice> {
  const drops = new Map<Task<T>, RemarkOf<'drop', T>>();
  const swayedBy = new Set<Task<T>>();
  let field = ranked;

  function narrow({ task, shortfall }: Duty<T, Choice>, most: number): void {
    if (drops.has(task)) return;
    const drop = { kind: 'drop', to: task.to, wish: task.wish } as const;
    const serves = (choice: Choice) => shortfall(choice) <= Math.min(most, NEVER - 1);
    const serving = field.filter(serves);
    if (serving.length === 0) {
      const cause = ranked.some(serves) ? 'bound' : 'forced';
      if (mayDrop(task)) drops.set(task, { ...drop, cause });
      return;
    }
    if (serving[0] !== field[0]) {
      const tolerance = mayDrop(task) ? toleranceOf(task, people) : Infinity;
      const cost = tolerance < Infinity ? costOf(field[0], serving[0]) : 0;
      if (cost > tolerance) return void drops.set(task, { ...drop, cause: 'better', cost });
      swayedBy.add(task);
    }
    field = serving;
  }

  for (const binds of [true, false]) {
    const group = duties.filter(({ task }) => isBinding(task, people) === binds);
    for (const duty of group) narrow(duty, NEVER);
    for (const duty of group) narrow(duty, Math.min(...field.map(duty.shortfall)));
  }
  const [chosen] = field;
  return {
    choices: [chosen, ...ranked.filter((choice) => choice !== chosen)],
    drops: [...drops.values()],
    swayedBy: [...swayedBy].filter((task) => !drops.has(task)),
  };
}
