// Moving another's pawn and fetching another's samples. The planner tries neither, so each is made
// before the planner takes over.
import { Shortlist, type Evaluator, type Model, type PlanSink } from '../../search';
import type { Goal } from '../../team/game';
import { SHORTFALL_COST } from '../../team/goals';
import { winChanceOf, type Ranker, type RatedPlan } from '../../team/ranker';
import { WORTH_SUGGESTING } from '../../team/talk';
import type { Thinking } from '../../types';
import { arriveOutOfTurn, canUse, movesWith, use, type CardMove } from '../model/cards';
import { cureChanceOf } from '../model/heuristics';
import { endTurn } from '../model/perform';
import type { Inputs } from '../model/plan';
import { At, Count, heldAt, Pending, regionAt, type Position } from '../model/position';

const LIFTS = movesWith('toLift');
const FETCHES = movesWith('toFetch');
const OPTIONS = movesWith('options');

/** How many of the moves that serve a goal are planned on from. */
const OPENINGS_FOR_A_GOAL = 2;
const PLANS_TO_SEARCH = 2;

const hurryAfter = (best: Position) => Number(best[At.Pending] !== Pending.Reroll);

function made(decision: Position, move: CardMove, inputs: Inputs): Position {
  const position = decision.slice();
  use(position, move, inputs);
  return position;
}

function* teamMoves(decision: Position): Generator<Position> {
  const isUsable = (move: CardMove) => canUse(decision, move);
  for (let other = 0; other < decision[At.Seats]; other++) {
    if (other === decision[At.Current]) continue;
    for (const move of LIFTS.filter(isUsable)) {
      for (let region = 0; region < Count.Regions; region++) {
        if (region === decision[regionAt(other)]) continue;
        const position = made(decision, move, move.bot.toLift(other, region));
        arriveOutOfTurn(position, other);
        yield position;
      }
    }
    for (const move of FETCHES.filter(isUsable)) {
      for (let color = 0; color < Count.Colors; color++) {
        if (decision[heldAt(other, color)] === 0) continue;
        yield made(decision, move, move.bot.toFetch(decision, color, other));
      }
    }
  }
}

/** The planner tries these only where they pay, which a promised purchase need not. */
function* purchases(decision: Position): Generator<Position> {
  for (const move of OPTIONS.filter((option) => canUse(decision, option)))
    for (const inputs of move.bot.options(decision)) yield made(decision, move, inputs);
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
  const plans = [...teamMoves(decision)].map((position) => bestPlan(ranker, position));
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

/** The planner tries only for the likeliest cure. This offers each other one that could work. */
function withEveryTry(evaluate: Evaluator<Position>, plans: PlanSink<Position>): typeof plans {
  return {
    capacity: plans.capacity,
    offer(after, logit) {
      plans.offer(after, logit);
      if (after[At.Pending] !== Pending.Cure) return;
      for (let color = 0; color < Count.Colors; color++) {
        if (color === after[At.Trying] || cureChanceOf(after, after[At.Current], color) === 0)
          continue;
        const other = after.slice();
        other[At.Trying] = other[At.Plan + other[At.PlanLength] - 1] = color;
        plans.offer(other, evaluate(other));
      }
    },
  };
}

/** As `Model.plan`, but also from the moves outside the planner's reach that bring `goal` nearer. */
export function planToward(
  model: Model<Position>,
  start: Position,
  goal: Goal<Position>,
  evaluate: Evaluator<Position>,
  plans: PlanSink<Position>,
): void {
  const unsteered = (after: Position) => evaluate(after) + SHORTFALL_COST * goal.shortfall(after);
  const decision = start.slice();
  decision[At.Hurried] = hurryAfter(bestPlan({ model, evaluate: unsteered }, start).after);
  const sink = withEveryTry(evaluate, plans);
  model.plan(decision, evaluate, sink);
  const shortfall = goal.shortfall(decision);
  if (shortfall === 0) return;
  const openings = [...teamMoves(decision), ...purchases(decision)]
    .filter((position) => goal.shortfall(position) < shortfall)
    .map((position) => {
      const ended = position.slice();
      endTurn(ended);
      return { position, logit: evaluate(ended) };
    })
    .sort((a, b) => b.logit - a.logit);
  for (const { position } of openings.slice(0, OPENINGS_FOR_A_GOAL))
    model.plan(position, evaluate, sink);
}
