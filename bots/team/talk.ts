import { say, type GameTypes } from '../../src/games/core';
import type { Remark, SayMove } from '../../src/games/core/talk';
import type { Hint, Thinking } from '../types';

const HINTS = 3;

/** A smaller share of games won is not worth a person's attention. */
export const WORTH_SUGGESTING = 0.01;

/** Bots explain themselves only where a person listens. */
export const isHeard = ({ people }: Thinking): boolean => Boolean(people?.length);

/** The move that makes a remark, if there is one to make. */
export const sayIfAny = <T extends GameTypes>(
  remark: Remark<T> | null | false | undefined,
): SayMove<T>[] => (remark ? [say(remark)] : []);

/** The first few of `ranked` that differ in their moves. */
export function bestHints<T extends GameTypes>(ranked: Hint<T>[]): Hint<T>[] {
  const keys = ranked.map(({ moves }) => JSON.stringify(moves));
  return ranked.filter((_, rank) => keys.indexOf(keys[rank]) === rank).slice(0, HINTS);
}
