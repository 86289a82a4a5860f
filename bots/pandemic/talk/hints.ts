import type { Pandemic } from '../../../src/games/pandemic/rules';
import type { Hint } from '../../types';
import { weighChoices, type Question } from '../policy/decide';
import type { Mind } from '../policy/mind';

const HINTS = 3;

/** The best plans that differ in their moves. The turn is left open, so that they can be undone. */
export function hintsFor(mind: Mind, question: Question): Hint<Pandemic>[] {
  if (question.view.step === 'consent') return [];
  const hints = new Map<string, Hint<Pandemic>>();
  for (const choice of weighChoices(mind, question)) {
    const actions = choice.moves.filter(({ name }) => name !== 'endActions');
    const moves = actions.length > 0 ? actions : choice.moves;
    const key = JSON.stringify(moves);
    if (!hints.has(key)) hints.set(key, { moves, chance: choice.chance ?? choice.value });
  }
  return [...hints.values()].slice(0, HINTS);
}
