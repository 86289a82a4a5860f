import type { GameTypes, PlayView } from '../../src/games/core';
import { isSameAssignment, lastTurnOf, type RemarkOf } from '../../src/games/core/talk';
import type { TeamGame } from './game';
import { partsOf } from './goals';

/**
 * A word for each promise that the turn from `decision` to `after` leaves undone. One whose time
 * will have run out by the bot's next turn is called off.
 */
export function delaysIn<T extends GameTypes, State>(
  game: Pick<TeamGame<T, State>, 'rules' | 'goalOf'>,
  view: PlayView<T>,
  { decision, after }: Record<'decision' | 'after', State>,
  drops: RemarkOf<'drop', T>[],
): RemarkOf<'delay' | 'drop', T>[] {
  const { talk, current, turn, players } = view;
  const promises = talk.wishes.filter(
    (task) =>
      task.to === current &&
      task.status === 'promised' &&
      game.rules.tasks.roundsOf(task) < Infinity &&
      !drops.some((drop) => isSameAssignment(drop, task)),
  );
  return partsOf(game, promises, current, decision)
    .filter(({ goal }) => goal.shortfall(after) > 0)
    .map(({ task }) =>
      turn + players.length > lastTurnOf(game.rules.tasks, view, task)
        ? { kind: 'drop', to: task.to, wish: task.wish, cause: 'forced' }
        : { kind: 'delay', to: task.from, wish: task.wish },
    );
}
