import i18next from 'i18next';
import type { Words } from '../../games/core';
import type { Diagnostic } from '../../games/core/faults';

/** In a player's terms where the game has words for it, and otherwise as for a file. */
export function sayProblem(game: string, words: Words, { field = '', code, params }: Diagnostic) {
  const own = `${game}/analysis:problem.${code}`;
  const [, seat] = /players\[(\d)\]/.exec(field) ?? [];
  const text = words.say(i18next.exists(own) ? own : `records:${code}`, {
    ...(seat && { seat: Number(seat) }),
    ...params,
    context: field.split('.').at(-1),
  });
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}
