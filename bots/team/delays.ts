import type { GameTypes, PlayView } from '../../src/games/core';
import { isSameAssignment, type RemarkOf } from '../../src/games/core/talk';
import type { TeamGame } from './game';
import { partsOf } from './goals';

/** A word for each promise that the turn from `decision` to `after` leaves for a later one. */
export function delaysIn<T extends GameTypes, State>(
  game: Pick<TeamGame<T, State>, 'rules' | 'goalOf'>,
  { talk, current }: PlayView<T>,
  { decision, after }: Record<'decision' | 'after', State>,
  drops: RemarkOf<'drop', T>[],
): RemarkOf<'delay', T>[] {
  const promises = talk.wishes.filter(
    (task) =>
      task.to === current &&
      task.status === 'promised' &&
      game.rules.tasks.roundsOf(task) < Infinity &&
      !drops.some((drop) => isSameAssignment(drop, task)),
  );
  return partsOf(game, promises, current, decision)
    .filter(({ goal }) => goal.shortfall(after) > 0)
    .map(({ task }) => ({ kind: 'delay', to: task.from, wish: task.wish }));
}
