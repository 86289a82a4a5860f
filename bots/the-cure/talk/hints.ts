import type { Task } from '../../../src/games/core';
import type { TheCure } from '../../../src/games/the-cure/rules';
import { partsOf } from '../../team/goals';
import { isBinding, standingTasks } from '../../team/standing';
import { bestHints } from '../../team/talk';
import { planWithAgreements, type Planning } from '../../team/turn';
import type { PlannedHint } from '../../team/what-if';
import type { Hint } from '../../types';
import { decisionOf } from '../model';
import type { Position } from '../model/position';
import { bestFavor } from './favors';
import { moveWithTasks, singleMoves } from './single-moves';
import { chanceAfter } from './trials';

type CurePlanning = Planning<TheCure, Position>;

const onlyProposals =
  ({ thinking }: CurePlanning) =>
  (task: Task) =>
    !isBinding(task, thinking.people ?? []);

/** In step `actions`, best first. */
export function planHints(planning: CurePlanning): PlannedHint<TheCure, Position>[] {
  const { adviser, view, thinking } = planning;
  const { people = [] } = thinking;
  const decision = decisionOf(view);
  const choices = planWithAgreements(planning, decision);
  const [first] = choices;
  const agreements = standingTasks(view.talk, people).filter((task) => isBinding(task, people));
  const parts = partsOf(adviser.game, agreements, view.current, decision);
  const keeps = (after: Position) =>
    parts.every(({ goal }) => goal.shortfall(after) <= goal.shortfall(first.after));
  const hints = choices
    .filter(({ after }) => keeps(after))
    .map(({ after, chance }) => ({
      hint: { ...adviser.game.hintOf(view, after), chance: chance! },
      after,
    }));

  const best = bestFavor(planning, decision, first.after);
  if (!best || !keeps(best.after)) return hints;
  const { moves } = adviser.game.hintOf(view, best.after);
  const chance = Math.min(1, first.chance! + best.gain);
  return [
    { hint: { moves, favor: { ...best.favor, at: 0 }, chance }, after: best.after },
    ...hints,
  ];
}

function moveHints(planning: CurePlanning): Hint<TheCure>[] {
  const { adviser, view, thinking } = planning;
  const chances = new Map(
    singleMoves(view).map((move) => [move, chanceAfter(adviser, view, [move], thinking)]),
  );
  const ranked = [...chances.keys()].sort((a, b) => chances.get(b)! - chances.get(a)!);
  const { choices } = moveWithTasks(planning, ranked, onlyProposals(planning));
  // Those that were passed over go against a task.
  return ranked
    .slice(ranked.indexOf(choices[0]))
    .map((move) => ({ moves: [move], chance: chances.get(move)! }));
}

/** The current player's best plans that keep to what it has agreed. */
export const hintsFor = (planning: CurePlanning): Hint<TheCure>[] =>
  bestHints(
    planning.view.step === 'actions'
      ? planHints(planning).map(({ hint }) => hint)
      : moveHints(planning),
  );
