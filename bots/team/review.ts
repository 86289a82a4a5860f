// One bot looks over the team plan for all of them.
import type { GameTypes, PlayView, Remark, Seat, Task } from '../../src/games/core';
import { isSameAssignment, MOST_ASSIGNMENTS, type RemarkOf } from '../../src/games/core/talk';
import type { Thinking } from '../types';
import type { Adviser } from './adviser';
import { futuresOf } from './futures';
import type { Outlook, Step } from './game';
import { fitting } from './intentions';
import { isBinding, standingTasks } from './standing';
import { planWithTasks, type Planning } from './turn';

const ROUNDS_AHEAD = 2;

/** Searches the turn of the person who is up, and finds the bots' proposals that it should not keep. */
function searchTurn<T extends GameTypes, State>(planning: Planning<T, State>) {
  const { adviser, view, thinking } = planning;
  const { people = [] } = thinking;
  if (!people.includes(view.current)) return { now: null, drops: [] };
  // A bot does not act on the plan out of turn, so the plan must not count on that.
  const decision = adviser.game.decisionOf(view, people);
  const { choices, drops } = planWithTasks(planning, decision, (task) => !isBinding(task, people));
  const now: Step<State> = { seat: view.current, decision, after: choices[0].after };
  return { now, drops };
}

function lookAhead<T extends GameTypes, State>(
  { adviser, view, thinking }: Planning<T, State>,
  tasks: Task<T>[],
  now: Step<State> | null,
): Outlook<T, State> {
  const { game } = adviser;
  const isLeft = (task: Task<T>) =>
    !now || !game.goalOf(task, now.seat, now.decision)?.isDone(now.after);
  const course = {
    start: now?.after ?? game.positionOf(view),
    isPlan: now !== null,
    tasks: tasks.filter(isLeft),
    turns: ROUNDS_AHEAD * view.players.length - 1,
  };
  const futures = futuresOf(adviser, course, thinking);
  return { view, tasks, now, futures };
}

/** Takes back what something clearly better has overtaken, and proposes what the plan lacks. */
export function reviewPlan<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  seat: Seat,
  thinking: Thinking,
): Remark<T>[] {
  const { game } = adviser;
  const { people = [] } = thinking;
  const planning = { adviser, ranker: adviser, view, thinking };
  const turn = searchTurn(planning);
  const drops: RemarkOf<'drop', T>[] = [...turn.drops];
  const standing = () =>
    standingTasks(view.talk, people).filter(
      (task) => !drops.some((drop) => isSameAssignment(drop, task)),
    );

  const outlook = lookAhead(planning, standing(), turn.now);
  for (const task of outlook.tasks) {
    const reason = isBinding(task, people) ? null : game.whyOutdated(outlook, task);
    if (reason) drops.push({ kind: 'drop', to: task.to, wish: task.wish, cause: 'better', reason });
  }

  const tasks = standing();
  const known = [...tasks, ...drops, ...view.talk.wishes, ...view.talk.unwanted];
  const fresh = game
    .propose({ ...outlook, tasks })
    .filter((proposal) => !known.some((other) => isSameAssignment(other, proposal)));
  const room = Math.max(0, MOST_ASSIGNMENTS - tasks.length);
  const add = fitting(game, view, seat, tasks, fresh).slice(0, room);
  return [...drops, { kind: 'plan', add, isReview: true }];
}
