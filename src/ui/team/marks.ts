import { dequal } from 'dequal/lite';
import type { GameTypes, Seat } from '../../games/core';
import type { Place } from './definition';

/** A task or a ping, at its place on the board. */
export interface Mark<T extends GameTypes = GameTypes> {
  at: Place<T>;
  /** Whose task or ping it is. */
  seat: Seat;
  type: T['topics']['wish']['type'] | 'ping';
  /** The task has only been asked for, or proposed. */
  isTentative: boolean;
  /** All that it means, in words. */
  text: string;
}

export const marksAt = <T extends GameTypes>(marks: Mark<T>[], place: Place<T>): Mark<T>[] =>
  marks.filter(({ at }) => dequal(at, place));
