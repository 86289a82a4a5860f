import { klona } from 'klona/json';
import type { PlayView, Seat } from '../../src/games/core';
import { conflict, tasksOf } from '../../src/games/core/talk';
import {
  applyChange,
  COLORS,
  givesFreely,
  samplesOf,
  type Move,
  type TheCure,
} from '../../src/games/the-cure/rules';
import { taskRules } from '../../src/games/the-cure/talk/tasks';
import type { AutomaticMove, GameBots } from '../types';
import { giftOutOfTurn } from './model/cards';
import { positionOf } from './model/from-view';
import { moveAtOnce } from './talk/at-once';
import { Contrast } from './talk/figures';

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

function promisedMove(view: PlayView<TheCure>, seat: Seat): Move | null {
  for (const task of view.talk.wishes) {
    const move = task.to === seat && task.status === 'promised' && moveAtOnce(view, task);
    if (move) return move;
  }
  return null;
}

export const automaticMove: AutomaticMove<TheCure> = (view, seat) =>
  promisedMove(view, seat) ?? unaskedGift(view, seat);

/** A move that keeps a promise has had its reason, in the answer. */
export const explainAutomatic: GameBots<TheCure>['explainAutomatic'] = (view, seat, move) => {
  if (move.name !== 'giveSamples' || promisedMove(view, seat)) return null;
  const { color, to: other } = move;
  const given = klona(view);
  const count = samplesOf(view.players[seat], color);
  applyChange(given, { type: 'gave', seat, other, color, count });
  const [reason] = new Contrast(given, view).gift(color, other);
  const deeds = [{ type: 'gave', color, other } as const];
  return { kind: 'explain', deeds, reason, chance: null, runnerUp: null };
};
