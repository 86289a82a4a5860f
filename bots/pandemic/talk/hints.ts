import type { PlayView, Seat, Task } from '../../../src/games/core';
import {
  isEventMove,
  type Move,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { NEVER } from '../../team/game';
import { partsOf } from '../../team/goals';
import { winChanceOf } from '../../team/ranker';
import { isBinding, standingTasks } from '../../team/standing';
import { bestHints } from '../../team/talk';
import { planWithAgreements } from '../../team/turn';
import type { Hint } from '../../types';
import { numberOf } from '../model/cards';
import { decisionOf } from '../model/from-view';
import { At, NONE, type Position } from '../model/layout';
import { movesOf } from '../model/perform';
import { holderOf, isOffLimits } from '../model/position';
import { decide, tasksIn, turnMoves, type Question } from '../policy/decide';
import { isAgainst } from './breaches';
import { courseOf, endsPlay, viewAfter, withoutConsent } from './course';
import { wishToPlay } from './event-move';

/** The mover's decision, in which a turn may open with the event of a lender that has not declined. */
export function teamDecisionOf(view: View, lenders = [...view.players.keys()]): Position {
  const decision = decisionOf(view, view.current);
  for (const seat of lenders) if (!isOffLimits(decision, seat)) decision[At.Spenders] |= 1 << seat;
  return decision;
}

function favorIn(decision: Position, seat: Seat, [move]: Move[]): Hint<Pandemic>['favor'] {
  if (!move || !isEventMove(move)) return undefined;
  const wish = wishToPlay(move);
  const to = holderOf(decision, numberOf(wish.card));
  return to === seat || to === NONE ? undefined : { to, wish, at: 0, move };
}

/** The moves of a plan for `teamDecisionOf(view)`. The turn is left open, so that they can be undone. */
export function hintOf(view: PlayView<Pandemic>, after: Position): Omit<Hint<Pandemic>, 'chance'> {
  const seat = view.current;
  const decision = teamDecisionOf(view);
  const planned = movesOf(decision, after);
  const favor = favorIn(decision, seat, planned);
  const own = turnMoves(view, decision, after, planned.slice(favor ? 1 : 0));
  const start = favor ? viewAfter(withoutConsent(view), favor.to, favor.move, seat) : view;
  const actions = own.filter((move) => !endsPlay(move));
  const { moves } = courseOf(start, seat, standingTasks(view.talk, []), actions);
  return { moves: moves.length > 0 ? moves : [{ name: 'endActions' }], ...(favor && { favor }) };
}

function turnHints(question: Question, isAgreed: (task: Task) => boolean): Hint<Pandemic>[] {
  const { adviser, view, seat } = question;
  const decision = teamDecisionOf(view);
  const choices = planWithAgreements(question, decision);
  const parts = partsOf(adviser.game, tasksIn(question).filter(isAgreed), seat, decision);
  return choices
    .filter(
      ({ after }, rank) => rank === 0 || parts.every(({ goal }) => goal.shortfall(after) < NEVER),
    )
    .map((choice) => ({ ...hintOf(view, choice.after), chance: winChanceOf(choice) }));
}

function otherHints(question: Question, isAgreed: (task: Task) => boolean): Hint<Pandemic>[] {
  const { view, seat } = question;
  const agreed = tasksIn(question).filter(isAgreed);
  return decide(question, (task) => !isAgreed(task))
    .choices.filter(
      ({ moves: [move] }, rank) =>
        rank === 0 || !agreed.some((task) => isAgainst(view, task, seat, move)),
    )
    .map((choice) => ({ moves: choice.moves, chance: winChanceOf(choice) }));
}

/** The best plans that differ in their moves. The first keeps to the agreements, and none breaks one. */
export function hintsFor(question: Question): Hint<Pandemic>[] {
  const { view, seat, thinking } = question;
  if (view.step === 'consent') return [];
  const people = thinking.people ?? [seat];
  const asked = { ...question, thinking: { ...thinking, people } };
  const isAgreed = (task: Task) => isBinding(task, people);
  return bestHints((view.step === 'actions' ? turnHints : otherHints)(asked, isAgreed));
}
