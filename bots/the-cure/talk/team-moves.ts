// Moving another's pawn and fetching another's samples. Beside people the planner tries neither, so
// each is made before it takes over.
import { Shortlist } from '../../search';
import { winChanceOf, type Ranker, type RatedPlan } from '../../team/ranker';
import { WORTH_SUGGESTING } from '../../team/talk';
import type { Thinking } from '../../types';
import { use, type CardMove } from '../model/cards';
import type { Inputs } from '../model/plan';
import { At, Pending, type Position } from '../model/position';
import { tryTeamMoves } from '../planner/options';

const PLANS_TO_SEARCH = 2;

/** The value of `At.Hurried`, given the plan that would be best if there were no tasks. */
export const hurryAfter = (best: Position) => Number(best[At.Pending] !== Pending.Reroll);

export function made(decision: Position, move: CardMove, inputs: Inputs): Position {
  const position = decision.slice();
  use(position, move, inputs);
  return position;
}

export function teamMoves(decision: Position): Position[] {
  const positions: Position[] = [];
  tryTeamMoves(decision, { consider: (position) => positions.push(position.slice()) });
  return positions;
}

/** The best plan for a position, by `evaluate` alone. */
export function bestPlan(
  { model, evaluate }: Pick<Ranker<Position>, 'model' | 'evaluate'>,
  position: Position,
): { after: Position; logit: number } {
  const best = new Shortlist(model, 1);
  model.plan(position, evaluate, best);
  return { after: best.states[0], logit: best.logits[0] };
}

function plansWithTeamMove(ranker: Ranker<Position>, decision: Position): Position[] {
  const plans = teamMoves(decision).map((position) => bestPlan(ranker, position));
  if (plans.length === 0) return [];
  const plain = bestPlan(ranker, decision);
  return plans
    .filter(({ logit }) => logit > plain.logit)
    .sort((a, b) => b.logit - a.logit)
    .slice(0, PLANS_TO_SEARCH)
    .map(({ after }) => after);
}

/** As `Ranker.planTurn`. Nobody is asked before a team move, so it must be a clear gain. */
export function planWithTeamMoves(
  ranker: Ranker<Position>,
  decision: Position,
  thinking: Thinking,
  extra: Position[] = [],
): RatedPlan<Position>[] {
  const ranked = ranker.planTurn(decision, thinking, [
    ...extra,
    ...plansWithTeamMove(ranker, decision),
  ]);
  const isPlain = (plan: RatedPlan<Position>) => (plan.extra ?? -1) < extra.length;
  const least = winChanceOf(ranked.find(isPlain)!) + WORTH_SUGGESTING;
  const kept = ranked.filter((plan) => isPlain(plan) || winChanceOf(plan) >= least);
  for (const { after } of kept) after[At.Hurried] = hurryAfter(kept[0].after);
  return kept;
}
