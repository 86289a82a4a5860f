import type { Seat, Task } from '../../../src/games/core';
import {
  cardPlayedBy,
  consentNeededFrom,
  EVENTS,
  hasLent,
  holdsEvent,
  isEventMove,
  type EventCard,
  type Move,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { Shortlist } from '../../search';
import { NEVER } from '../../team/game';
import { keepTasks, type Judge, type Kept } from '../../team/keep-tasks';
import { standingTasks } from '../../team/standing';
import { judgeFor, planWithTasks, type Planning } from '../../team/turn';
import type { FollowUpOption } from '../content/types';
import { mayAnswerCure } from '../model/cure';
import { decisionOf } from '../model/from-view';
import { At, type Position } from '../model/layout';
import { movesOf } from '../model/perform';
import { isAgainst } from '../talk/breaches';
import {
  discardOptions,
  followUpOptions,
  isLastWindow,
  nextTurnWithEventsOf,
  windowOptions,
} from './options';
import type { Ranker, RatedPlan } from './ranker';

export interface Choice extends RatedPlan {
  /** The moves that can be played without waiting for anyone. */
  moves: Move[];
}

export interface Question extends Planning<Pandemic, Position> {
  ranker: Ranker;
  seat: Seat;
}

interface Weighed {
  /** The position that the choices start from. */
  decision: Position;
  /** Whether they are plans for a turn: the seat's own, or the next seat's with a lent event. */
  isTurn: boolean;
  choices: Choice[];
}

export type Decided = Weighed & Kept<Pandemic, Choice>;

const PASS: Move = { name: 'pass' };
const PLANS_IN_PREVIEW = 2;

export const tasksIn = ({ view, thinking }: Question): Task<Pandemic>[] =>
  standingTasks(view.talk, thinking.people ?? []);

/** A turn's moves, up to the first that needs consent, overfills a hand or may open a window. */
export function turnMoves(
  view: View,
  decision: Position,
  plan: Position,
  moves = movesOf(decision, plan),
): Move[] {
  const last = moves.findIndex(
    (move, index) =>
      consentNeededFrom(view, view.current, move) !== null ||
      moves[index + 1]?.name === 'discard' ||
      (move.name === 'cure' && mayAnswerCure(decision, plan)),
  );
  if (last !== -1) return moves.slice(0, last + 1);
  return plan[At.Status] ? moves : [...moves, { name: 'endActions' }];
}

/** The next seat's best turns, each with the event of `seat`'s that opens it, or else a pass. */
export function lendEvent(question: Question, position: Position): Weighed | null {
  const { ranker, view, seat } = question;
  const turn = nextTurnWithEventsOf(position, seat);
  if (!turn) return null;
  const opening = (plan: Position): Move => {
    const [move] = movesOf(turn, plan);
    const lent = move && isEventMove(move) && holdsEvent(view.players[seat], cardPlayedBy(move));
    return lent ? move : PASS;
  };
  // Planning without search rules out most events, so the search runs only for a promising one.
  const preview = new Shortlist(ranker.model, PLANS_IN_PREVIEW);
  ranker.model.plan(turn, ranker.evaluate, preview);
  if (preview.kept.every((plan) => opening(plan) === PASS)) return null;
  const choices = planWithTasks(question, turn).choices.map((plan) => ({
    ...plan,
    moves: [opening(plan.after)],
  }));
  return { decision: turn, isTurn: true, choices };
}

/** Ranks options that each hold one move, or none for a pass. */
export function weighOptions(
  { ranker, thinking }: Question,
  decision: Position,
  options: Position[],
): Choice[] {
  return ranker.choose(options, thinking).map((option) => {
    const [move = PASS] = movesOf(decision, option.after);
    return { ...option, moves: [move] };
  });
}

function weighFollowUps({ ranker, thinking }: Question, options: FollowUpOption[]): Choice[] {
  // A ranker returns copies, so each is matched to its option by content.
  const moveTo = (copy: Position) =>
    options.find(({ after }) => after.every((value, at) => value === copy[at]))!.move;
  const afters = options.map(({ after }) => after);
  return ranker.choose(afters, thinking).map((plan) => ({ ...plan, moves: [moveTo(plan.after)] }));
}

function weighBetweenTurns(question: Question, decision: Position): Weighed {
  const { view, seat } = question;
  const weighed = (choices: Choice[]) => ({ decision, isTurn: false, choices });
  const followUps = followUpOptions(view, decision);
  if (followUps) return weighed(weighFollowUps(question, followUps));
  if (view.step === 'discard')
    return weighed(weighOptions(question, decision, discardOptions(decision, seat)));
  const loan = isLastWindow(decision) && lendEvent(question, decision);
  const isFree = ({ moves: [move] }: Choice) =>
    !tasksIn(question).some((task) => isAgainst(view, task, seat, move));
  if (loan && loan.choices.some(isFree)) return loan;
  return weighed(weighOptions(question, decision, windowOptions(decision, seat)));
}

/** The model spends a seat's events or none, so it borrows only where all those in sight are lent. */
function addLenders(view: View, decision: Position): void {
  view.players.forEach((player, seat) => {
    const isKeptBack = (card: EventCard) => holdsEvent(player, card) && !hasLent(player, card);
    if (player.lent && !EVENTS.some(isKeptBack)) decision[At.Spenders] |= 1 << seat;
  });
}

/** The choices of a seat that the game is waiting for, with the one to make first. Consent is not among them. */
export function decide(question: Question, mayDrop?: Judge<Choice>['mayDrop']): Decided {
  const { view, seat } = question;
  const decision = decisionOf(view, seat);
  if (seat === view.current && view.step !== 'discard') addLenders(view, decision);
  if (view.step === 'actions') {
    const kept = planWithTasks(question, decision, mayDrop);
    const choices = kept.choices.map((plan) => ({
      ...plan,
      moves: turnMoves(view, decision, plan.after),
    }));
    return { ...kept, choices, decision, isTurn: true };
  }
  const weighed = weighBetweenTurns(question, decision);
  const duties = tasksIn(question).map((task) => ({
    task,
    shortfall: ({ moves: [move] }: Choice) => (isAgainst(view, task, seat, move) ? NEVER : 0),
  }));
  const judge = { ...judgeFor(question), mayDrop };
  return { ...weighed, ...keepTasks<Pandemic, Choice>(weighed.choices, duties, judge) };
}
