import { validateMove, Match, type AnyMove, type Refusal } from '../games/core';
import { ImpossibleChance, type ChanceListener } from '../games/core/chance';
import { formatInEnglish } from './diagnostics';
import { InvalidRecord, type GameRecord } from './format';

export interface Replay {
  match: Match;
  /** The illegal move at which the replay stopped. */
  refused: { index: number; refusal: Refusal } | null;
}

interface Listeners {
  onChance?: ChanceListener;
  /** Called once the move is made. */
  onMove?(move: AnyMove, match: Match): void;
}

/** Plays a record through the real game, as far as its moves are legal. */
export function replay(record: GameRecord, { onChance, onMove }: Listeners = {}): Replay {
  const { game, start, script, seed, moves } = record;
  const match = new Match(game.rules, { start, script, seed, onChance });
  for (const [index, [seat, name, args]] of moves.entries()) {
    const verdict = validateMove(game.rules, match.G, seat, name, args);
    if (verdict.refusal) return { match, refused: { index, refusal: verdict.refusal } };
    try {
      match.play(seat, verdict.move);
    } catch (error) {
      if (!(error instanceof ImpossibleChance)) throw error;
      const message = `At moves[${index}], ${formatInEnglish(error.diagnostic)}`;
      throw new InvalidRecord('chance', message, error.diagnostic);
    }
    onMove?.(verdict.move, match);
  }
  return { match, refused: null };
}
