// Widens the planner's reach, for a goal that its usual options would miss.
import type { Evaluator, Model, PlanSink } from '../../search';
import type { Goal } from '../../team/game';
import { SHORTFALL_COST } from '../../team/goals';
import { canUse, movesWith } from '../model/cards';
import { cureChanceOf } from '../model/heuristics';
import { endTurn, findCure } from '../model/perform';
import { At, Count, Pending, type Position } from '../model/position';
import { bestPlan, hurryAfter, made, teamMoves } from './team-moves';

const OPTIONS = movesWith('options');

/** How many of the moves that serve a goal are planned on from. */
const OPENINGS_FOR_A_GOAL = 2;
/** In a plan's notes: the move, and its color. */
const BYTES_OF_A_TRY = 2;

/** The planner tries these only where they pay, which a promised purchase need not. */
function* purchases(decision: Position): Generator<Position> {
  for (const move of OPTIONS.filter((option) => canUse(decision, option)))
    for (const inputs of move.bot.options(decision)) yield made(decision, move, inputs);
}

/** The planner always tries for its likeliest cure. These are the plan's other endings. */
function* otherEndings(after: Position): Generator<Position> {
  if (after[At.Pending] !== Pending.Cure) return;
  const untried = () => {
    const position = after.slice();
    position[At.PlanLength] -= BYTES_OF_A_TRY;
    position[At.Trying] = 0;
    return position;
  };
  for (let color = 0; color < Count.Colors; color++) {
    if (cureChanceOf(after, after[At.Current], color) === 0) continue;
    const other = untried();
    if (color === after[At.Trying]) endTurn(other);
    else findCure(other, color);
    yield other;
  }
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
  const sink: PlanSink<Position> = {
    isRealChoice: plans.isRealChoice,
    offer(after, logit) {
      plans.offer(after, logit);
      for (const other of otherEndings(after))
        if (goal.shortfall(other) < goal.shortfall(after)) plans.offer(other, evaluate(other));
    },
  };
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
