// Says why the deeds of a plan were done.
import { dequal } from 'dequal/lite';
import type { PlayView, Task } from '../../../src/games/core';
import { MOST_DEEDS, type Reason, type RemarkOf } from '../../../src/games/core/talk';
import type { TheCure, View } from '../../../src/games/the-cure/rules';
import { lapseOf } from '../../../src/games/the-cure/talk/lapses';
import type { Kept } from '../../team/keep-tasks';
import type { RatedPlan } from '../../team/ranker';
import { isBinding } from '../../team/standing';
import type { Planning } from '../../team/turn';
import { compareWithout } from '../../team/without';
import { positionOf } from '../model/from-view';
import type { Position } from '../model/position';
import { movesOf } from '../policy/moves';
import { amountOf, deedsOf, isMeansOf, type CureDeed } from './deeds';
import { reasonsFor } from './reasons';
import { toldDeeds, type ToldDeed } from './told-deeds';
import { viewAfter } from './trials';

type Explanation = RemarkOf<'explain', TheCure>;

export interface Decided extends Kept<TheCure, RatedPlan<Position>> {
  planning: Planning<TheCure, Position>;
  decision: Position;
}

export interface Timed {
  remark: Explanation;
  /** The index of the move that it follows. */
  after: number;
}

const REMARKS_A_TURN = 3;

const withoutFigures = (point: object) => ({ ...point, count: 0, percent: 0, without: 0 });
const isAlike = (a: object, b: object) => dequal(withoutFigures(a), withoutFigures(b));

/** A bot remembers nothing, so it reads back what it has said in this turn. */
const saidThisTurn = ({ talk, turn, current }: PlayView<TheCure>): Explanation[] =>
  talk.remarks.flatMap(({ seat, turn: saidIn, remark }) =>
    seat === current && saidIn === turn && remark.kind === 'explain' ? [remark] : [],
  );

const reasonOfTask = ({ from, status }: Task<TheCure>): Reason<TheCure> =>
  status === 'promised' ? { type: 'asked', other: from } : { type: 'planned' };

/** For a deed that no figure speaks for. A second search, beside its rival alone, may rate it lower. */
function plainReason(isBest: boolean, swayedBy?: Task<TheCure>): Reason<TheCure> {
  if (isBest) return { type: 'best' };
  return { type: swayedBy ? 'agreed' : 'firstLook' };
}

/** The game after each move of a plan but the last, which leaves the rest to chance. */
function courseOf(view: View, plan: Position): View[] {
  const course: View[] = [];
  for (const move of movesOf(view, plan).slice(0, -1))
    course.push(viewAfter(course.at(-1) ?? view, [move]));
  return course;
}

function explainDeed(
  { planning, decision, choices, swayedBy }: Decided,
  deeds: CureDeed[],
  { deed, task: served, isOptional }: ToldDeed,
): Timed | null {
  const { view, adviser } = planning;
  const [{ after }] = choices;
  const amountIn = (plan: Position) => amountOf(deed, decision, plan);
  const course = courseOf(view, after);
  // The moves before the deed may end the task, as a sample does that empties the Center.
  const before = course.filter((now) => amountIn(positionOf(now)) <= 0);
  const task = served && before.some((now) => lapseOf(now, served, [])) ? undefined : served;
  const comparison = compareWithout(planning, decision, choices, (plan) => amountIn(plan) > 0);
  if (!comparison) return null;
  const { without, chance, runnerUp } = comparison;
  // A deed that the search would rather have left out has no reason worth the telling.
  if (isOptional && !task && runnerUp > chance) return null;

  const rival = courseOf(view, without).at(-1) ?? view;
  const reasonsAt = (outcome: View): Reason<TheCure>[] =>
    task ? [reasonOfTask(task)] : reasonsFor(deed, { ranker: adviser, after, outcome }, rival);
  const isDone = (now: View) => amountIn(positionOf(now)) === amountIn(after);
  const holds = (now: View, reason: Reason<TheCure>) =>
    reasonsAt(now).some((other) => dequal(other, reason));
  // A teammate's move or word may cut the plan short. So a reason is said as soon as it is true,
  // and a deed that must be told takes one that is true at once, if it has any.
  const reasons = reasonsAt(course.at(-1) ?? view);
  const justDone = isOptional ? undefined : course.find(isDone);
  const reason = (justDone && reasons.find((each) => holds(justDone, each))) ?? reasons.at(0);
  if (isOptional && !reason) return null;
  const moment = course.findIndex((now) => isDone(now) && (!reason || holds(now, reason)));
  const remark: Explanation = {
    kind: 'explain',
    deeds: deeds.filter((own) => own === deed || isMeansOf(own, deed, after)),
    reason: reason ?? plainReason(chance >= runnerUp, swayedBy[0]),
    chance,
    runnerUp,
    instead: deedsOf(decision, without)
      .filter((other) => !deeds.some((own) => dequal(own, other)))
      .slice(0, MOST_DEEDS),
  };
  return { remark, after: moment < 0 ? course.length : moment };
}

export function explain(decided: Decided): Timed[] {
  const { planning, decision, choices, swayedBy } = decided;
  const deeds = deedsOf(decision, choices[0].after);
  const said = saidThisTurn(planning.view);
  const timed: Timed[] = [];
  // That a bot keeps to the bots' own proposals is no news.
  const agreed = swayedBy.filter((task) => isBinding(task, planning.thinking.people ?? []));
  for (const told of toldDeeds(planning.view, choices[0].after, deeds, agreed)) {
    const isOld = said.some((remark) => remark.deeds.some((deed) => isAlike(deed, told.deed)));
    if (told.isOptional && (isOld || said.length >= REMARKS_A_TURN)) continue;
    const next = explainDeed(decided, deeds, told);
    if (!next) continue;
    const isEcho = timed.some(({ remark }) => isAlike(remark.reason, next.remark.reason));
    if (told.isOptional && isEcho) continue;
    timed.push(next);
    said.push(next.remark);
  }
  return timed.reverse();
}
