// The word that a bot gives before it breaks a task, or lets one go.
import type { Task } from '../../../src/games/core';
import { isSameAssignment, type Reason, type RemarkOf } from '../../../src/games/core/talk';
import type { Move, Pandemic } from '../../../src/games/pandemic/rules';
import { handOverIn } from '../../../src/games/pandemic/talk';
import { taskRules } from '../../../src/games/pandemic/talk/tasks';
import { WON } from '../../search';
import { isBinding } from '../../team/standing';
import { At, type Position } from '../model/layout';
import { tasksIn, type Decided, type Question } from '../policy/decide';
import { spendsStake } from './breaches';
import type { Course } from './course';
import { goalOf } from './goals';
import { groundFor } from './reasons';
import { hasUntoldCards, inPublic } from './untold';

type PandemicTask = Task<Pandemic>;
type Drop = RemarkOf<'drop', Pandemic>;

const dropOf = (
  { to, wish }: PandemicTask | Drop,
  cause: Drop['cause'],
  reason?: Reason<Pandemic>,
): Drop => ({ kind: 'drop', to, wish, cause, ...(reason && { reason }) });

/** The tasks that stand once the decision's own drops have been said. */
export const tasksKept = (question: Question, { drops }: Decided): PandemicTask[] =>
  tasksIn(question).filter((task) => !drops.some((drop) => isSameAssignment(drop, task)));

/** What the chosen plan does, and `rival` does not. */
function advantageOver({ view, seat }: Question, { choices }: Decided, rival: Position) {
  const now = inPublic(view);
  const deed = { type: 'waited', city: view.players[seat].city } as const;
  const { after } = choices[0];
  return groundFor({ seat, deed, before: now, now, after, without: rival })?.reason;
}

/** Adds why the chosen turn beats the best that would have kept to the task. */
function withReason(question: Question, decided: Decided, drop: Drop): Drop {
  const { decision, choices } = decided;
  const task = tasksIn(question).find((standing) => isSameAssignment(standing, drop))!;
  const goal = question.view.step === 'actions' && goalOf(task, question.seat, decision);
  if (!goal || drop.cause !== 'better') return drop;
  const keeping = choices.find(
    ({ after }) => goal.shortfall(after) < goal.shortfall(choices[0].after),
  );
  const reason = keeping && advantageOver(question, decided, keeping.after);
  return reason ? { ...drop, reason } : drop;
}

/** What the bots have planned for a bot is for its next turn. So it says what that turn leaves undone. */
function leftUndone(question: Question, decided: Decided, task: PandemicTask): Drop | [] {
  const { seat, thinking } = question;
  const { people = [] } = thinking;
  const isLonger = handOverIn(task) || taskRules.roundsOf(task) === Infinity;
  if (task.to !== seat || isLonger || isBinding(task, people)) return [];
  const goal = goalOf(task, seat, decided.decision);
  if (!goal || goal.isDone(decided.choices[0].after)) return [];
  const doing = decided.choices.find(({ after }) => goal.isDone(after));
  if (!doing) return dropOf(task, 'forced');
  const promise = decided.swayedBy.find(({ status }) => status === 'promised');
  if (promise) return dropOf(task, 'better', { type: 'promise', other: promise.from });
  return dropOf(task, 'better', advantageOver(question, decided, doing.after) ?? { type: 'best' });
}

function spentOn(move: Move, task: PandemicTask, wins: boolean): Drop {
  const reason: Reason<Pandemic> =
    move.name === 'cure' ? { type: 'canCure', color: move.color } : { type: 'best' };
  return task.firm && !wins ? dropOf(task, 'forced') : dropOf(task, 'better', reason);
}

/** For each move of a course, the tasks that must be called off before it. */
export function dropsAlong(
  question: Question,
  decided: Decided,
  { moves, views }: Course,
): Drop[][] {
  const { view, seat } = question;
  let open = tasksKept(question, decided);
  const isWholeTurn = moves.at(-1)!.name === 'endActions';
  const first = [
    ...decided.drops.map((drop) => withReason(question, decided, drop)),
    ...(isWholeTurn ? open.flatMap((task) => leftUndone(question, decided, task)) : []),
  ];
  open = open.filter((task) => !first.some((drop) => isSameAssignment(drop, task)));

  const wins = decided.choices[0].after[At.Status] === WON;
  // The planner takes some cards to be safe that the real moves spend, such as those of a cure.
  const drops = moves.map((move, index) => {
    const broken = open.filter((task) => spendsStake(views[index], task, seat, move));
    open = open.filter(
      (task) => !broken.includes(task) && !taskRules.lapseOf(views[index + 1], task, []),
    );
    return [...(index === 0 ? first : []), ...broken.map((task) => spentOn(move, task, wins))];
  });
  // That a discard was forced, or what another would cost, would tell of the untold cards.
  if (!hasUntoldCards(view, seat)) return drops;
  return drops.map((some) => some.map((drop) => dropOf(drop, 'withdrawn')));
}
