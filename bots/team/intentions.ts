import type { GameTypes, PlayView, Seat, Task } from '../../src/games/core';
import {
  conflict,
  isSameAssignment,
  MOST_DEEDS,
  type Assignment,
  type Wish,
} from '../../src/games/core/talk';
import type { Thinking } from '../types';
import type { Adviser } from './adviser';
import { futuresOf, likelyIn } from './futures';
import type { Step, TeamGame } from './game';
import { standingTasks } from './standing';

/** The share of the futures in which something must happen, for a bot to expect it. */
const LIKELY = 0.5;

/** Those of `proposals` that could join `tasks`: none is over, a guess, or against a task or an earlier one. */
export function fitting<T extends GameTypes, State>(
  { rules, isGuess }: TeamGame<T, State>,
  view: PlayView<T>,
  from: Seat,
  tasks: Task<T>[],
  proposals: Assignment<T>[],
): Assignment<T>[] {
  const taken = [...tasks];
  return proposals.filter((proposal) => {
    const task: Task<T> = { ...proposal, from, status: 'planned', firm: false, since: view.turn };
    if (isGuess?.(view, task) || rules.tasks.lapseOf(view, task, [])) return false;
    if (taken.some((other) => conflict(rules.tasks, view, task, other))) return false;
    return taken.push(task);
  });
}

/** What `seat` is likely to do in its first turn of the futures. */
export function likelyTurnOf<T extends GameTypes, State>(
  { game, model }: Adviser<T, State>,
  futures: Step<State>[][],
  seat: Seat,
): Assignment<T>[] {
  const turns = futures.map((steps) => {
    const own = steps.filter((step) => step.seat === seat);
    return own.filter(({ decision }) => model.turn(decision) === model.turn(own[0].decision));
  });
  return likelyIn<T, State>(turns, (step) => game.assignmentsIn(step), LIKELY);
}

/** The answer to "what will you do?". */
export function intentionsOf<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  seat: Seat,
  thinking: Thinking,
): Wish<T>[] {
  const { game } = adviser;
  const tasks = standingTasks(view.talk, thinking.people ?? []);
  const course = { start: game.positionOf(view), tasks, turns: view.players.length };
  const futures = futuresOf(adviser, course, thinking);
  const own = likelyTurnOf(adviser, futures, seat).filter(({ to }) => to === seat);
  // What it has promised comes first, even if that takes more than a turn.
  const promised = tasks.filter(
    (task) =>
      task.to === seat && task.status === 'promised' && game.rules.tasks.roundsOf(task) < Infinity,
  );
  const more = own.filter((likely) => !promised.some((task) => isSameAssignment(task, likely)));
  return [...promised, ...fitting(game, view, seat, tasks, more)]
    .map(({ wish }) => wish)
    .slice(0, MOST_DEEDS);
}
