import type { PlayView, Seat } from '../../src/games/core';
import { conflict, tasksOf } from '../../src/games/core/talk';
import { COLORS, givesFreely, type Move, type TheCure } from '../../src/games/the-cure/rules';
import { taskRules } from '../../src/games/the-cure/talk/tasks';
import type { AutomaticMove } from '../types';
import { giftOutOfTurn } from './model/cards';
import { positionOf } from './model/from-view';
import { moveAtOnce } from './talk/at-once';

/** Hands samples to the current player out of turn, unless a task wants them elsewhere. */
function unaskedGift(view: PlayView<TheCure>, seat: Seat): Move | null {
  const mayTry = view.step === 'actions' && view.progress === 'acting';
  if (!mayTry || !givesFreely(view.players[seat])) return null;
  const gift = giftOutOfTurn(positionOf(view));
  if (gift?.from !== seat) return null;
  const color = COLORS[gift.color];
  const wish = { type: 'send', color, other: view.current } as const;
  const task = { from: seat, to: seat, wish, status: 'planned', firm: false, since: 0 } as const;
  const isSpokenFor = tasksOf(view.talk).some((other) => conflict(taskRules, view, task, other));
  return isSpokenFor ? null : { name: 'giveSamples', color, to: view.current };
}

export const automaticMove: AutomaticMove<TheCure> = (view, seat) => {
  for (const task of view.talk.wishes) {
    const move = task.to === seat && task.status === 'promised' && moveAtOnce(view, task);
    if (move) return move;
  }
  return unaskedGift(view, seat);
};
