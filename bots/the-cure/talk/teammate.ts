// A bot's own decisions at a table with people, or with tasks.
import { say, type MatchMove, type Task } from '../../../src/games/core';
import { isSameAssignment, tasksOf, type RemarkOf } from '../../../src/games/core/talk';
import type { TheCure } from '../../../src/games/the-cure/rules';
import { partnerOf } from '../../../src/games/the-cure/talk';
import { isLastChance } from '../../../src/games/the-cure/talk/tasks';
import { delaysIn } from '../../team/delays';
import { partsOf } from '../../team/goals';
import type { Kept } from '../../team/keep-tasks';
import type { RatedPlan } from '../../team/ranker';
import { sayIfAny } from '../../team/talk';
import { planWithTasks, type Planning } from '../../team/turn';
import { decisionOf } from '../model';
import type { Position } from '../model/position';
import { movesOf } from '../policy/moves';
import { unplannedMove } from '../policy/unplanned';
import { explain } from './explain';
import { suggestFavor } from './favors';
import { explainAnswer, moveWithTasks, singleMoves } from './single-moves';

type CurePlanning = Planning<TheCure, Position>;

/** A bot calls off a person's task only if it has a part in it, or needs the event. */
const mayDropFor =
  ({ view, thinking }: CurePlanning) =>
  (task: Task): boolean =>
    task.to === view.current ||
    !thinking.people?.includes(task.to) ||
    'event' in task.wish ||
    partnerOf(task as Task<TheCure>) === view.current;

/** The tasks that the dice have left undone, and whose time will run out before the next turn. */
function unfinished(
  { adviser, view }: CurePlanning,
  decision: Position,
  { choices, drops }: Kept<TheCure, RatedPlan<Position>>,
): RemarkOf<'drop', TheCure>[] {
  const own = tasksOf(view.talk).filter(
    (task) =>
      task.to === view.current &&
      task.status !== 'asked' &&
      isLastChance(view, task) &&
      !drops.some((drop) => isSameAssignment(drop, task)),
  );
  return partsOf(adviser.game, own, view.current, decision)
    .filter(({ goal }) => goal.shortfall(choices[0].after) > 0)
    .map(({ task: { to, wish } }) => ({ kind: 'drop', to, wish, cause: 'forced' }));
}

function singleMove(planning: CurePlanning): MatchMove<TheCure>[] {
  const { ranker, view } = planning;
  const ranked = [unplannedMove(view, ranker.evaluate), ...singleMoves(view)];
  const { choices, drops } = moveWithTasks(planning, ranked, mayDropFor(planning));
  const [move] = choices;
  return [...drops.map(say<TheCure>), move, ...sayIfAny<TheCure>(explainAnswer(view, move))];
}

/** The current player's next moves, with what it has to say of them. */
export function playAsTeammate(planning: CurePlanning): MatchMove<TheCure>[] {
  const { view, thinking } = planning;
  const { people = [] } = thinking;
  // A bot that is only playing for a person says nothing in that person's name.
  const isMute = people.includes(view.current);
  if (view.step !== 'actions')
    return singleMove(planning).filter(({ name }) => !isMute || name !== 'say');

  const decision = decisionOf(view);
  const kept = planWithTasks(planning, decision, mayDropFor(planning));
  const [{ after }] = kept.choices;
  const moves = movesOf(view, after);
  if (isMute) return moves;
  const drops = kept.drops.map(say<TheCure>);
  if (people.length === 0) return [...drops, ...moves];

  const explanations = explain({ ...kept, planning, decision });
  const lost = unfinished(planning, decision, kept);
  const delays = delaysIn(planning.adviser.game, view, { decision, after }, [
    ...kept.drops,
    ...lost,
  ]);
  const spoken = moves.flatMap((move, at) => [
    ...(move.name === 'endTurn' ? [...lost, ...delays].map(say<TheCure>) : []),
    move,
    ...explanations.flatMap(({ remark, after }) => (after === at ? say<TheCure>(remark) : [])),
  ]);
  // Nobody could act on a suggestion that came with the last of the turn's actions.
  const hasTime = moves.length > 1 || moves[0].name === 'reroll';
  return [
    ...drops,
    ...sayIfAny<TheCure>(hasTime && suggestFavor(planning, decision, after)),
    ...spoken,
  ];
}
