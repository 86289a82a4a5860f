// The checks of the reasons that every game has.
import type { GameTypes, Seat, Task } from '../../src/games/core';
import { standingIn } from './audit';
import type { Grounds } from './types';

/** "Because you asked" must hold of every deed that it is given for. */
export const wasAsked = <T extends GameTypes>({ other }: { other: Seat }, why: Grounds<T>) =>
  why.served.some(({ from, to }) => from === other && to === why.seat);

/** Whether such a task stood at some moment of the turn. */
export const hadTask = <T extends GameTypes>(why: Grounds<T>, isSuch: (task: Task) => boolean) =>
  why.states.some((state) => standingIn(state).some(isSuch));

export const isBest = <T extends GameTypes>(_: unknown, { gain }: Grounds<T>) => (gain ?? 0) >= 0;
