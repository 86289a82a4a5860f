// The best plans for the whole team, each with its reasons.
import { pandemic } from '../../src/games/pandemic';
import type { Move, Pandemic } from '../../src/games/pandemic/rules';
import { follow } from '../analysis/follow';
import { chanceOf, choosing, forReasons } from '../analysis/rated';
import type { Candidate, PlanReason } from '../analysis/types';
import { mayAnswerCure } from './model/cure';
import { At, type Position } from './model/layout';
import { movesOf } from './model/perform';
import { decide, type Decided, type Question } from './policy/decide';
import { endsPlay, withoutConsent } from './talk/course';
import { planActs, spokenBy } from './talk/deeds';
import { teamDecisionOf } from './talk/hints';
import { actsAlong } from './talk/notable';
import { groundFor } from './talk/reasons';
import { rivalOf } from './talk/rivals';

/** With hidden hands it stops at a cure, which may open a window for a card that is out of sight. */
function wholeTurn({ view }: Question, decision: Position, plan: Position): Move[] {
  const moves = movesOf(decision, plan);
  const cure = moves.findIndex(({ name }) => name === 'cure');
  if (cure !== -1 && !view.rules.openHands && mayAnswerCure(decision, plan)) {
    return moves.slice(0, cure + 1);
  }
  return plan[At.Status] ? moves : [...moves, { name: 'endActions' }];
}

function decideTurn(question: Question): Decided {
  const decision = teamDecisionOf(question.view);
  const choices = question.ranker
    .planTurn(decision, question.thinking)
    .map((plan) => ({ ...plan, moves: wholeTurn(question, decision, plan.after) }));
  return { decision, isTurn: true, choices, drops: [], swayedBy: [] };
}

/** The way to a hand-over and the hand-over itself have one end: more of a color in one hand. */
function endOf({ seat, remark: { reason } }: PlanReason<Pandemic>): string {
  const isHand = reason.type === 'holds' || reason.type === 'wouldHold';
  return JSON.stringify(
    isHand ? [reason.other ?? seat, reason.color] : { ...reason, was: undefined },
  );
}

/** For the first of `decided.choices`. A deed that no plain fact speaks for is left out. */
function reasonsFor(question: Question, decided: Decided): PlanReason<Pandemic>[] {
  const { view, seat } = question;
  const [{ after, moves: planned }] = decided.choices;
  const deeds = planned.filter((move) => !endsPlay(move));
  const { moves, views } = follow(pandemic, withoutConsent(view), seat, deeds);
  const acts = actsAlong(seat, { moves: moves.map(({ move }) => move), views });
  const journey = view.step === 'actions' && planActs(seat, decided.decision, after).at(-1);
  if (journey && journey.deed.type === 'moved' && journey.last < moves.length) acts.push(journey);

  const reasons = acts.flatMap(({ deed, first, last }): PlanReason<Pandemic> | [] => {
    const doer = deed.type === 'moved' ? seat : moves[last].seat;
    const rival = rivalOf({ ...question, seat: doer }, decided, deed);
    const [before, now, without] = [views[first], views[last + 1], rival?.without];
    const matter = { seat: doer, deed, before, now, after, without: without ?? decided.decision };
    const reason = groundFor(matter)?.reason;
    if (!reason) return [];
    const figures = { chance: null, runnerUp: null };
    const remark = { deeds: [spokenBy(doer, deed)], reason, ...figures };
    return { seat: doer, remark: { kind: 'explain', ...remark } };
  });
  // Steps toward one end have one reason, which is given with the last of them.
  const keys = reasons.map(endOf);
  return reasons.filter((_, index) => keys.lastIndexOf(keys[index]) === index);
}

export function candidatesFor(question: Question): Candidate<Pandemic>[] {
  const { ranker, view, thinking } = question;
  const decided = view.step === 'actions' ? decideTurn(question) : decide(question);
  const explaining = { ...question, thinking: forReasons(thinking) };
  return decided.choices.map((choice, rank) => ({
    moves: choice.moves,
    chance: chanceOf(ranker, choice, thinking),
    reasons: () => reasonsFor(explaining, { ...decided, choices: choosing(decided.choices, rank) }),
  }));
}
