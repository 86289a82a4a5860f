import type { Chance, Script } from '../games/core';
import { RECORD_FORMAT, type RecordFile } from './format';
import type { Playthrough, Turn } from './playthrough';

/**
 * A record with no moves that starts where `turn` did. Its cards and dice fall as they did wherever
 * they can, unless `afresh` is given to shuffle all that nobody had seen.
 */
export function branch(
  { game, states, outcomes }: Playthrough,
  turn: Turn,
  afresh?: Chance,
): RecordFile {
  const state = states[turn.from];
  const ifPossible: Script = {};
  for (const { at, queue, outcome } of outcomes) {
    if (at >= turn.from) (ifPossible[queue] ??= []).push(outcome);
  }
  return {
    format: RECORD_FORMAT,
    game: game.rules.name,
    ...game.record.write(afresh ? game.imagine(state, afresh) : state),
    chance: afresh ? {} : { ifPossible },
    moves: [],
  };
}
