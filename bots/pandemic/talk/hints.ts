import type { Pandemic } from '../../../src/games/pandemic/rules';
import { winChanceOf } from '../../team/ranker';
import { bestHints } from '../../team/talk';
import type { Hint } from '../../types';
import { weighChoices, type Question } from '../policy/decide';
import type { Ranker } from '../policy/ranker';

/** The best plans that differ in their moves. The turn is left open, so that the moves can be undone. */
export function hintsFor(ranker: Ranker, question: Question): Hint<Pandemic>[] {
  if (question.view.step === 'consent') return [];
  const hints = weighChoices(ranker, question).map((choice) => {
    const actions = choice.moves.filter(({ name }) => name !== 'endActions');
    return { moves: actions.length > 0 ? actions : choice.moves, chance: winChanceOf(choice) };
  });
  return bestHints<Pandemic>(hints);
}
