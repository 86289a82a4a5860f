import * as z from 'zod/mini';
import type { AnyView } from '../../games/core';
import type { GameUi } from '../../ui';

export const scoreSchema = z.object({ won: z.boolean(), turns: z.int(), cures: z.int() });

/** How a finished game went. */
export type Score = z.infer<typeof scoreSchema>;

export type Verdict = 'better' | 'level' | 'worse';

export const scoreOf = (game: GameUi, finished: AnyView): Score => ({
  won: Boolean(finished.result?.won),
  turns: finished.turn,
  cures: game.daily.curesIn(finished),
});

/** A win beats a loss. Of two wins the shorter is better; of two losses, the one with more cures. */
export function against(score: Score, par: Score): Verdict {
  const lead =
    Number(score.won) - Number(par.won) ||
    (score.won ? par.turns - score.turns : score.cures - par.cures);
  return lead > 0 ? 'better' : lead < 0 ? 'worse' : 'level';
}
