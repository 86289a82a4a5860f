import type { AnyView } from '../../games/core';
import type { Pandemic } from '../../games/pandemic/rules';
import type { TheCure } from '../../games/the-cure/rules';

/** How a finished game went. */
export interface Score {
  won: boolean;
  turns: number;
  cures: number;
}

export type Verdict = 'better' | 'level' | 'worse';

export function scoreOf(finished: AnyView): Score {
  const view = finished as Pandemic['view'] | TheCure['view'];
  const cured = 'cured' in view ? view.cured : Object.keys(view.cures);
  return { won: Boolean(view.result?.won), turns: view.turn, cures: cured.length };
}

/** A win beats a loss. Of two wins the shorter is better; of two losses, the one with more cures. */
export function against(score: Score, par: Score): Verdict {
  const lead =
    Number(score.won) - Number(par.won) ||
    (score.won ? par.turns - score.turns : score.cures - par.cures);
  return lead > 0 ? 'better' : lead < 0 ? 'worse' : 'level';
}

export const isScore = (score?: Partial<Score> | null): score is Score =>
  typeof score?.won === 'boolean' && [score.turns, score.cures].every(Number.isSafeInteger);
