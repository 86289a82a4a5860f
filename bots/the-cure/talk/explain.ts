// Says why the deeds of a plan were done.
import { dequal } from 'dequal/lite';
import type { PlayView, Task } from '../../../src/games/core';
import { MOST_DEEDS, type Reason, type RemarkOf } from '../../../src/games/core/talk';
import type { TheCure } from '../../../src/games/the-cure/rules';
import type { Kept } from '../../team/keep-tasks';
import type { RatedPlan } from '../../team/ranker';
import type { Planning } from '../../team/turn';
import { compareWithout } from '../../team/without';
import type { Position } from '../model/position';
import { movesOf } from '../policy/moves';
import { amountOf, deedsOf, meansOf, type CureDeed } from './deeds';
import { reasonsFor } from './reasons';
import { toldDeeds, type ToldDeed } from './told-deeds';
import { viewAfter } from './trials';

type Explanation = RemarkOf<'explain', TheCure>;

export interface Decided extends Kept<TheCure, RatedPlan<Position>> {
  planning: Planning<TheCure, Position>;
  decision: Position;
}

const REMARKS_A_TURN = 3;

/** Whether the plan's last move does it. That move leaves the rest to chance. */
export const isOfLastMove = ({ deeds }: Explanation): boolean =>
  ['tried', 'risked', 'stopped'].includes(deeds[0].type);

const withoutFigures = (point: object) => ({ ...point, count: 0, percent: 0, without: 0 });
const isAlike = (a: object, b: object) => dequal(withoutFigures(a), withoutFigures(b));

/** A bot remembers nothing, so it reads back what it has said in this turn. */
const saidThisTurn = ({ talk, turn, current }: PlayView<TheCure>): Explanation[] =>
  talk.remarks.flatMap(({ seat, turn: saidIn, remark }) =>
    seat === current && saidIn === turn && remark.kind === 'explain' ? [remark] : [],
  );

const reasonOfTask = ({ from, to, status }: Task<TheCure>, speaker: number): Reason<TheCure> =>
  status === 'promised' && to === speaker ? { type: 'asked', other: from } : { type: 'planned' };

function explainDeed(
  { planning, decision, choices }: Decided,
  deeds: CureDeed[],
  { deed, task, isOptional }: ToldDeed,
): Explanation | null {
  const { view, adviser } = planning;
  const [{ after }] = choices;
  const hasDeed = (plan: Position) => amountOf(deed, decision, plan) > 0;
  const comparison = compareWithout(planning, decision, choices, hasDeed);
  if (!comparison) return null;
  const { without, chance, runnerUp } = comparison;
  // A deed that the search would rather have left out has no reason worth the telling.
  if (isOptional && !task && runnerUp > chance) return null;

  const outcomeOf = (plan: Position) => viewAfter(view, movesOf(view, plan).slice(0, -1));
  const [reason] = task
    ? [reasonOfTask(task, view.current)]
    : reasonsFor(deed, { ranker: adviser, after, outcome: outcomeOf(after) }, outcomeOf(without));
  if (isOptional && !reason) return null;
  return {
    kind: 'explain',
    deeds: deeds.filter((own) => own === deed || own === meansOf(deed, deeds)),
    reason: reason ?? { type: 'best' },
    chance,
    runnerUp,
    instead: deedsOf(decision, without)
      .filter((other) => !deeds.some((own) => dequal(own, other)))
      .slice(0, MOST_DEEDS),
  };
}

/** In the order of the deeds. Deeds that have the same reason share a remark. */
export function explain(decided: Decided): Explanation[] {
  const { planning, decision, choices, swayedBy } = decided;
  const deeds = deedsOf(decision, choices[0].after);
  const earlier = saidThisTurn(planning.view);
  const remarks: Explanation[] = [];
  for (const told of toldDeeds(planning.view, deeds, swayedBy)) {
    const isRepeat = earlier.some((said) => said.deeds.some((deed) => isAlike(deed, told.deed)));
    if (told.isOptional && (isRepeat || earlier.length + remarks.length >= REMARKS_A_TURN))
      continue;
    const remark = explainDeed(decided, deeds, told);
    if (!remark) continue;
    const twin = remarks.find(
      (other) =>
        isAlike(other.reason, remark.reason) && isOfLastMove(other) === isOfLastMove(remark),
    );
    if (!twin) remarks.push(remark);
    else twin.deeds = deeds.filter((own) => [...twin.deeds, ...remark.deeds].includes(own));
  }
  const placeOf = (remark: Explanation) => deeds.findIndex((deed) => deed === remark.deeds[0]);
  return remarks.sort((a, b) => placeOf(a) - placeOf(b));
}
