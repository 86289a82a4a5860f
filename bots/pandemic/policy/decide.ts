import type { Seat } from '../../../src/games/core';
import {
  cardPlayedBy,
  consentNeededFrom,
  holdsEvent,
  isEventMove,
  type Move,
  type View,
} from '../../../src/games/pandemic/rules';
import { Shortlist } from '../../search';
import type { Thinking } from '../../types';
import type { FollowUpOption } from '../content/types';
import { decisionOf } from '../model/from-view';
import { At, type Position } from '../model/layout';
import { mayAnswerCure } from '../model/cure';
import { movesOf } from '../model/perform';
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

export interface Question {
  view: View;
  seat: Seat;
  thinking: Thinking;
}

const PASS: Move = { name: 'pass' };
const PLANS_IN_PREVIEW = 2;

/** A turn's moves, up to the first that needs consent, overfills a hand or may open a window. */
function turnMoves({ view, seat }: Question, decision: Position, plan: Position): Move[] {
  const moves = movesOf(decision, plan);
  const last = moves.findIndex(
    (move, index) =>
      consentNeededFrom(view, seat, move) !== null ||
      moves[index + 1]?.name === 'discard' ||
      (move.name === 'cure' && mayAnswerCure(decision, plan)),
  );
  if (last !== -1) return moves.slice(0, last + 1);
  return plan[At.Status] ? moves : [...moves, { name: 'endActions' }];
}

export function planTurn(ranker: Ranker, question: Question, extra?: Position[]): Choice[] {
  const decision = decisionOf(question.view, question.seat);
  return ranker
    .planTurn(decision, question.thinking, extra)
    .map((plan) => ({ ...plan, moves: turnMoves(question, decision, plan.after) }));
}

/** The next seat's best turns, each with the event of `seat`'s that opens it, or else a pass. */
export function lendEvent(
  ranker: Ranker,
  { view, seat, thinking }: Question,
  decision: Position,
): Choice[] {
  const turn = nextTurnWithEventsOf(decision, seat);
  if (!turn) return [];
  const opening = (plan: Position): Move => {
    const [move] = movesOf(turn, plan);
    const lent = move && isEventMove(move) && holdsEvent(view.players[seat], cardPlayedBy(move));
    return lent ? move : PASS;
  };
  // Planning without search rules out most events, so the search runs only for a promising one.
  const preview = new Shortlist(ranker.model, PLANS_IN_PREVIEW);
  ranker.model.plan(turn, ranker.evaluate, preview);
  if (preview.kept.every((plan) => opening(plan) === PASS)) return [];
  return ranker.planTurn(turn, thinking).map((plan) => ({ ...plan, moves: [opening(plan.after)] }));
}

/** Ranks options that each hold one move, or none for a pass. */
export function weighOptions(
  ranker: Ranker,
  thinking: Thinking,
  decision: Position,
  options: Position[],
): Choice[] {
  return ranker.choose(options, thinking).map((option) => {
    const [move = PASS] = movesOf(decision, option.after);
    return { ...option, moves: [move] };
  });
}

function weighFollowUps(ranker: Ranker, thinking: Thinking, options: FollowUpOption[]): Choice[] {
  // A ranker returns copies, so each is matched to its option by content.
  const moveTo = (copy: Position) =>
    options.find(({ after }) => after.every((value, at) => value === copy[at]))!.move;
  const afters = options.map(({ after }) => after);
  return ranker.choose(afters, thinking).map((plan) => ({ ...plan, moves: [moveTo(plan.after)] }));
}

/** The choices of a seat that the game is waiting for, best first. Consent is not among them. */
export function weighChoices(ranker: Ranker, question: Question): Choice[] {
  const { view, seat, thinking } = question;
  if (view.step === 'actions') return planTurn(ranker, question);

  const decision = decisionOf(view, seat);
  const followUps = followUpOptions(view, decision);
  if (followUps) return weighFollowUps(ranker, thinking, followUps);

  const isDiscard = view.step === 'discard';
  const loans = !isDiscard && isLastWindow(decision) ? lendEvent(ranker, question, decision) : [];
  if (loans.length > 0) return loans;
  const options = (isDiscard ? discardOptions : windowOptions)(decision, seat);
  return weighOptions(ranker, thinking, decision, options);
}
