import { say, type MatchMove } from '../../../src/games/core';
import { cardAskedFor, type Move, type Pandemic } from '../../../src/games/pandemic/rules';
import { delaysIn } from '../../team/delays';
import { isHeard } from '../../team/talk';
import { decide, tasksIn, type Question } from '../policy/decide';
import { isAgainst } from './breaches';
import { courseOf, endsPlay } from './course';
import { dropsAlong, tasksKept } from './drops';
import { explain } from './explain';
import { suggestEvent } from './suggest';
import { hasUntoldCards, inPublic } from './untold';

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

/** A bot's next moves, with whatever it has to say to the table. */
export function playAsTeammate(question: Question): MatchMove<Pandemic>[] {
  const { view, seat, thinking } = question;
  if (view.step === 'consent') return [consentOf(question)];
  const decided = decide(question);
  const [chosen] = decided.choices;
  const speaks = isHeard(thinking) && !thinking.people!.includes(seat);
  if (!speaks && tasksIn(question).length === 0) return chosen.moves;

  const course = courseOf(view, seat, tasksKept(question, decided), chosen.moves);
  const drops = dropsAlong(question, decided, course);
  const asides = speaks ? explain(question, decided, course) : [];
  // With an untold card, a remark before a pass would show that the window waits for this seat.
  const maySuggest = speaks && !hasUntoldCards(view, seat) && endsPlay(course.moves.at(-1)!);
  const suggestion =
    maySuggest && suggestEvent(question, view.step === 'actions' ? chosen.after : null);
  const turn = { decision: decided.decision, after: chosen.after };
  const delays =
    speaks && view.step === 'actions'
      ? delaysIn(question.adviser.game, view, turn, drops.flat())
      : [];
  return course.moves.flatMap((move, index) => [
    ...drops[index].map((drop) => say<Pandemic>(drop)),
    ...(endsPlay(move) ? delays.map((delay) => say<Pandemic>(delay)) : []),
    ...(suggestion && endsPlay(move) ? [say<Pandemic>(suggestion)] : []),
    move,
    ...asides.filter(({ after }) => after === index).map(({ remark }) => say<Pandemic>(remark)),
  ]);
}
