import type { Seat } from '../../../src/games/core';
import type { Remark } from '../../../src/games/core/talk';
import { isEventMove, type Pandemic } from '../../../src/games/pandemic/rules';
import { suggestionOf } from '../../../src/games/pandemic/talk';
import { winChanceOf } from '../../team/ranker';
import { WORTH_SUGGESTING } from '../../team/talk';
import { At, Phase, type Position } from '../model/layout';
import { lendEvent, weighOptions, type Choice, type Question } from '../policy/decide';
import { windowOptions } from '../policy/options';
import type { Ranker } from '../policy/ranker';

type Suggestion = Extract<Remark<Pandemic>, { kind: 'suggest' }>;

/** The best choice, if it plays an event and beats the best that does not. */
function worthSaying(choices: Choice[], to: Seat): Suggestion[] {
  const best = choices.at(0)?.moves[0];
  const without = choices.find(({ moves }) => !isEventMove(moves[0]));
  if (!best || !isEventMove(best) || !without) return [];
  const suggestion = suggestionOf(best);
  const gain = winChanceOf(choices[0]) - winChanceOf(without);
  return gain >= WORTH_SUGGESTING ? [{ kind: 'suggest', to, suggestion, gain }] : [];
}

function defenses(ranker: Ranker, { seat, thinking }: Question, position: Position): Choice[] {
  const options = windowOptions(position, seat);
  return options.length < 2 ? [] : weighOptions(ranker, thinking, position, options);
}

/** The most useful event that a person is known to hold, if now is the time for it. */
export function suggestEvent(ranker: Ranker, question: Question, now: Position): Suggestion | null {
  const position = now.slice();
  position[At.StepCount] = 0;
  const suggestions = (question.thinking.people ?? []).flatMap((seat) => {
    const theirs = { ...question, seat };
    const loans = position[At.Phase] === Phase.Draw ? lendEvent(ranker, theirs, position) : [];
    return [...worthSaying(defenses(ranker, theirs, position), seat), ...worthSaying(loans, seat)];
  });
  return suggestions.sort((a, b) => b.gain - a.gain)[0] ?? null;
}
