// What a move does to the talk, so that nothing stale stays in it.
import type { GameTypes, Seat } from '../types';
import { TalkEditor } from './editor';
import {
  conflict,
  isSameAssignment,
  isStanding,
  lastTurnOf,
  type Said,
  type Talk,
  type Task,
  type TaskRules,
} from './state';

/** Ends those of `tasks` that are over, and returns them. */
export function endLapsed<T extends GameTypes>(
  editor: TalkEditor<T>,
  tasks: Task<T>[],
  facts: T['fact'][],
): Task<T>[] {
  const { rules, view } = editor;
  return tasks.filter((task) => {
    const isLate = view.turn > lastTurnOf(rules, view, task);
    const cause = rules.lapseOf(view, task, facts) ?? (isLate ? 'expired' : null);
    if (cause) editor.end(task.to, { task, cause });
    return cause;
  });
}

interface Change<T extends GameTypes> {
  /** `null` for an aside, or a move whose maker is a secret. */
  mover: Seat | null;
  facts: T['fact'][];
}

function isStale<T extends GameTypes>(view: T['view'], mover: Seat | null, said: Said<T>): boolean {
  const { remark } = said;
  const age = view.turn - said.turn;
  switch (remark.kind) {
    case 'justify':
    case 'suggest':
      return age > 0 || remark.to === mover;
    case 'ping':
      return age > 0;
    default:
      return age >= view.players.length;
  }
}

/** The talk after a move, and the tasks that the move ended. `view` is a spectator's. */
export function settle<T extends GameTypes>(
  rules: TaskRules<T>,
  view: T['view'],
  talk: Talk<T>,
  { mover, facts }: Change<T>,
): { talk: Talk<T>; ended: Task<T>[] } {
  const editor = new TalkEditor(rules, view, talk);
  editor.forget((said) => isStale(view, mover, said));
  editor.forget(
    ({ remark }) =>
      remark.kind === 'suggest' && Boolean(rules.isOutdated?.(remark.suggestion, facts)),
  );
  const ended = endLapsed(editor, editor.tasks, facts);
  if (ended.some((task) => rules.callsForReview?.(task, facts))) editor.reviewedIn = 0;
  return { talk: editor.talk, ended };
}

/** The talk after the undo of a move that ended `tasks`. */
export function reopen<T extends GameTypes>(
  rules: TaskRules<T>,
  view: T['view'],
  talk: Talk<T>,
  tasks: Task<T>[],
): Talk<T> {
  const editor = new TalkEditor(rules, view, talk);
  for (const task of tasks) {
    editor.forget(({ remark }) => remark.kind === 'ended' && isSameAssignment(remark.task, task));
    if (editor.find(task).length > 0) continue;
    const isOvertaken = editor.tasks.some(
      (later) => isStanding(task) && isStanding(later) && conflict(rules, view, later, task),
    );
    if (isOvertaken) editor.end(task.to, { task, cause: 'replaced' });
    else editor.add(task.to, task);
  }
  // A task that was made after the move may have counted on it.
  endLapsed(editor, editor.tasks.filter(isStanding), []);
  return editor.talk;
}
