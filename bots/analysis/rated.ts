// What both games do with the plans that their search has ranked.
import { isCertainLoss } from '../review/certain-loss';
import { winChanceOf, type Ranker, type RatedPlan } from '../team/ranker';
import type { Thinking } from '../types';

/** A reason needs only some rival plan to differ from, so finding one gets little search. */
const BUDGET_FOR_A_RIVAL = 16;

export const forReasons = ({ seed }: Thinking): Thinking => ({ seed, budget: BUDGET_FOR_A_RIVAL });

export const chanceOf = <State>(
  ranker: Ranker<State>,
  plan: RatedPlan<State>,
  { seed }: Thinking,
): number => (isCertainLoss(ranker, plan.after, seed) ? 0 : winChanceOf(plan));

/** As if the plan at `rank` had been chosen: it comes first, and then those that it beat. */
export const choosing = <Choice>(ranked: Choice[], rank: number): Choice[] => [
  ...ranked.slice(rank),
  ...ranked.slice(0, rank),
];
