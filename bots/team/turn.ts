// Plans a turn with the team's tasks in mind.
import type { GameTypes, PlayView, Task } from '../../src/games/core';
import { WON } from '../search';
import type { Thinking } from '../types';
import type { Adviser } from './adviser';
import { NEVER, type Goal } from './game';
import { allOf, avoiding, partsOf, type Part } from './goals';
import { keepTasks, type Judge, type Kept } from './keep-tasks';
import type { Ranker, RatedPlan } from './ranker';
import { isBinding, standingTasks } from './standing';

const PLANS_FOR_A_GOAL = 3;

export interface Planning<T extends GameTypes, State> {
  adviser: Adviser<T, State>;
  /** The level that plays. For an expert, it is the adviser. */
  ranker: Ranker<State>;
  view: PlayView<T>;
  thinking: Thinking;
}

/** Takes costs from the search, even where the plans were ranked without one. */
export const judgeFor = <T extends GameTypes, State>({
  adviser,
  thinking,
}: Planning<T, State>): Judge<RatedPlan<State>> => ({
  people: thinking.people ?? [],
  costOf(first, second) {
    if (first.chance !== null && second.chance !== null) return first.chance - second.chance;
    const { chance, rivalChance } = adviser.compare(first.after, [second.after], thinking);
    return chance - rivalChance;
  },
});

/** All the goals together, then the binding ones, then each with no promise broken for its sake. */
function goalsToTry<T extends GameTypes, State>(parts: Part<T, State>[], thinking: Thinking) {
  const all = parts.map(({ goal }) => goal);
  if (all.length <= 1) return all;
  const binding = all.filter((_, index) => isBinding(parts[index].task, thinking.people ?? []));
  const unbroken = avoiding<State>((after) =>
    binding.some((goal) => goal.shortfall(after) >= NEVER),
  );
  const some = binding.length > 1 && binding.length < all.length ? [allOf(binding)] : [];
  return [allOf(all), ...some, ...all.map((goal) => allOf([unbroken, goal]))];
}

function plansFor<T extends GameTypes, State>(
  { adviser, ranker }: Planning<T, State>,
  decision: State,
  goals: Goal<State>[],
): State[] {
  const plans = goals.flatMap((goal) =>
    adviser.plansToward(decision, goal, PLANS_FOR_A_GOAL, ranker.evaluate),
  );
  // Goals often lead to the same plan, and plans that are rated exactly alike are the same.
  return [...new Map(plans.map((after) => [ranker.evaluate(after), after])).values()];
}

/** By seat, what the others have promised or have said that they will do. */
function expectedGoals<T extends GameTypes, State>(
  { adviser, view, thinking }: Planning<T, State>,
  tasks: Task<T>[],
  decision: State,
): (Goal<State> | null)[] {
  const binding = tasks.filter((task) => isBinding(task, thinking.people ?? []));
  return view.players.map((_, seat) => {
    const goals = partsOf(adviser.game, binding, seat, decision).map(({ goal }) => goal);
    return goals.length > 0 ? allOf(goals) : null;
  });
}

/** Ranks the plans for a decision, and puts first the best that keeps to the mover's tasks. */
export function planWithTasks<T extends GameTypes, State>(
  planning: Planning<T, State>,
  decision: State,
  mayDrop?: Judge<State>['mayDrop'],
): Kept<T, RatedPlan<State>> {
  const { adviser, ranker, view, thinking } = planning;
  const tasks = standingTasks(view.talk, thinking.people ?? []);
  const parts = partsOf(adviser.game, tasks, adviser.game.moverOf(decision), decision);
  const extra = plansFor(planning, decision, goalsToTry(parts, thinking));
  const ranked = adviser.expecting(decision, expectedGoals(planning, tasks, decision), () =>
    ranker.planTurn(decision, thinking, extra),
  );
  // No task is worth more than the game.
  if (adviser.model.status(ranked[0].after) === WON)
    return { choices: ranked, drops: [], swayedBy: [] };

  const duties = parts.map(({ task, goal }) => ({
    task,
    shortfall: ({ after }: RatedPlan<State>) => goal.shortfall(after),
  }));
  return keepTasks(ranked, duties, { ...judgeFor(planning), mayDrop });
}

/** For a hint: keeps to all that people have agreed to, and is not swayed by the bots' proposals. */
export function planWithAgreements<T extends GameTypes, State>(
  planning: Planning<T, State>,
  decision: State,
): RatedPlan<State>[] {
  const { view, thinking } = planning;
  const plan = view.talk.plan.filter((task) => isBinding(task, thinking.people ?? []));
  const agreed = { ...planning, view: { ...view, talk: { ...view.talk, plan } } };
  return planWithTasks(agreed, decision, () => false).choices;
}
