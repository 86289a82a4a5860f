// A plan for the rest of a turn, which may count on a teammate's favor.
import type { Hint } from '../../../bots/types';
import { isSameAssignment, isPromise } from '../../games/core/talk';
import type { GameTypes, Talk } from '../../games/core';
import { sayPoint } from '../../games/core/talk/words';
import type { ShellState } from '../shell/context';

export type Plan<T extends GameTypes = GameTypes> = Omit<Hint<T>, 'chance'>;

/** All that a plan does to the board, in order, whoever does it. */
export const allMovesOf = <T extends GameTypes>({ moves, favor }: Plan<T>): T['move'][] =>
  favor ? moves.toSpliced(favor.at, 0, favor.move) : moves;

/** A short phrase for each step of the viewer's plan, which starts from the board's `view`. */
export function sayPlan(board: ShellState, plan: Plan): string[] {
  const { definition, translator, words, view, viewer, t, nameOf } = board;
  const steps = definition.describePlan(translator, view, viewer!, allMovesOf(plan));
  const { favor } = plan;
  if (!favor) return steps;
  const wish = sayPoint(words, 'wish', favor.wish);
  return steps.with(favor.at, t('ui:hints.favor', { name: nameOf(favor.to), wish }));
}

/** What has become of a favor in the remarks after the one numbered `since`. */
export function fateOfFavor(
  favor: NonNullable<Plan['favor']>,
  { remarks }: Talk,
  since: number,
): 'done' | 'off' | 'open' {
  for (const { id, seat, remark } of remarks) {
    if (id <= since) continue;
    if (remark.kind === 'ended' && isSameAssignment(remark.task, favor))
      return remark.cause === 'done' ? 'done' : 'off';
    const isAnswer = remark.kind === 'answer' && isSameAssignment({ ...remark, to: seat }, favor);
    if (isAnswer && !isPromise(remark.verdict)) return 'off';
  }
  return 'open';
}
