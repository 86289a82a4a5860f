import { say, type MatchMove, type Seat, type Task } from '../../../src/games/core';
import { isSameAssignment, type RemarkOf } from '../../../src/games/core/talk';
import { cardAskedFor, type Move, type Pandemic } from '../../../src/games/pandemic/rules';
import { taskRules } from '../../../src/games/pandemic/talk/tasks';
import { isHeard } from '../../team/talk';
import { decide, tasksIn, type Decided, type Question } from '../policy/decide';
import { isAgainst, sparingCure, spendsStake } from './breaches';
import { explain, whyDropped, type Course } from './explain';
import { hasUntoldCards, inPublic, viewAfter } from './preview';
import { suggestEvent } from './suggest';

type Drop = RemarkOf<'drop', Pandemic>;

/** These hand the game to chance, and are no deeds. */
const endsPlay = ({ name }: Move) => name === 'endActions' || name === 'pass';

/** Declines a guess at an untold card, since accepting would reveal it, and what breaks a promise. */
function consentOf(question: Question): Move {
  const { view, seat } = question;
  const { seat: asker, move } = view.request!;
  const card = cardAskedFor(move);
  const isGuess = card && !inPublic(view).players[seat].hand.includes(card);
  const isPromisedElsewhere = tasksIn(question).some(
    (task) =>
      task.status === 'promised' && task.from !== asker && isAgainst(view, task, asker, move),
  );
  return { name: isGuess || isPromisedElsewhere ? 'decline' : 'accept' };
}

/** Follows a plan by the real rules. It stops after a cure whose cards had to be chosen anew. */
function courseOf({ view, seat }: Question, tasks: Task<Pandemic>[], planned: Move[]): Course {
  const course: Course = { moves: [], views: [view] };
  for (const move of planned) {
    const now = course.views.at(-1)!;
    const made = move.name === 'cure' ? sparingCure(now, tasks, seat, move) : move;
    course.moves.push(made);
    course.views.push(endsPlay(made) ? now : viewAfter(now, seat, made));
    if (made !== move) break;
  }
  return course;
}

/** The word that must come before a move, for each task whose card it spends. The planner can miss one. */
function lateDrops(tasks: Task<Pandemic>[], seat: Seat, { moves, views }: Course): Drop[][] {
  let open = tasks;
  return moves.map((move, index) => {
    const view = views[index];
    const broken = open.filter((task) => spendsStake(view, task, seat, move));
    open = open.filter(
      (task) => !broken.includes(task) && !taskRules.lapseOf(views[index + 1], task, []),
    );
    return broken.map(({ to, wish, firm }) => ({
      kind: 'drop',
      to,
      wish,
      cause: firm ? 'forced' : 'better',
      reason: move.name === 'cure' ? { type: 'canCure', color: move.color } : { type: 'best' },
    }));
  });
}

function withReason(question: Question, decided: Decided, drop: Drop): Drop {
  const task = tasksIn(question).find((standing) => isSameAssignment(standing, drop))!;
  const reason = drop.cause === 'better' && whyDropped(question, decided, task);
  return reason ? { ...drop, reason } : drop;
}

/** That a discard was forced, or what another would cost, would tell of the untold cards. */
const discreetly = ({ kind, to, wish }: Drop): Drop => ({ kind, to, wish, cause: 'withdrawn' });

/** A bot's next moves, with whatever it has to say to the table. */
export function playAsTeammate(question: Question): MatchMove<Pandemic>[] {
  const { view, seat, thinking } = question;
  if (view.step === 'consent') return [consentOf(question)];
  const decided = decide(question);
  const [chosen] = decided.choices;
  const speaks = isHeard(thinking) && !thinking.people!.includes(seat);
  const tasks = tasksIn(question).filter(
    (task) => !decided.drops.some((drop) => isSameAssignment(drop, task)),
  );
  if (!speaks && tasks.length + decided.drops.length === 0) return chosen.moves;

  const course = courseOf(question, tasks, chosen.moves);
  const drops = lateDrops(tasks, seat, course);
  drops[0].unshift(...decided.drops.map((drop) => withReason(question, decided, drop)));
  const isDiscreet = hasUntoldCards(view, seat);
  const asides = speaks ? explain(question, decided, course) : [];
  // With an untold card, a remark before a pass would show that the window waits for this seat.
  const maySuggest = speaks && !isDiscreet && endsPlay(course.moves.at(-1)!);
  const suggestion =
    maySuggest && suggestEvent(question, view.step === 'actions' ? chosen.after : null);
  return course.moves.flatMap((move, index) => [
    ...drops[index].map((drop) => say<Pandemic>(isDiscreet ? discreetly(drop) : drop)),
    ...(suggestion && endsPlay(move) ? [say<Pandemic>(suggestion)] : []),
    move,
    ...asides.filter(({ after }) => after === index).map(({ remark }) => say<Pandemic>(remark)),
  ]);
}
