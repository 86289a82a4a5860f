import type { Slip } from '../../../bots/review/types';
import { planLine } from '../../ui/team/plan-line';
import type { Review } from './review';

function sayPlan(review: Review, { at, seat }: Slip, moves: Slip['better']): string {
  const { playthrough, translator, describePlan } = review;
  return planLine(describePlan(translator, playthrough.states[at], seat, moves));
}

export const sayBetterPlan = (review: Review, slip: Slip): string =>
  sayPlan(review, slip, slip.better);

export const sayPlayedPlan = (review: Review, slip: Slip): string =>
  sayPlan(review, slip, slip.played);
