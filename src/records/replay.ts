import { judge, Match, type Refusal } from '../games/core';
import { ImpossibleChance } from '../games/core/chance';
import { InvalidRecord, type GameRecord } from './format';

export interface Replay {
  match: Match;
  /** The illegal move at which the replay stopped. */
  refused: { index: number; refusal: Refusal } | null;
}

/** Plays a record through the real game, as far as its moves are legal. */
export function replay({ game, start, script, seed, moves }: GameRecord): Replay {
  const match = new Match(game.rules, { start, script, seed });
  for (const [index, [seat, name, args]] of moves.entries()) {
    const verdict = judge(game.rules, match.G, seat, name, args);
    if (verdict.refusal) return { match, refused: { index, refusal: verdict.refusal } };
    try {
      match.play(seat, verdict.move);
    } catch (error) {
      if (!(error instanceof ImpossibleChance)) throw error;
      throw new InvalidRecord(`At moves[${index}], ${error.message}`);
    }
  }
  return { match, refused: null };
}
