import type { Seat } from '../../../src/games/core';
import type { Remark } from '../../../src/games/core/talk';
import type { Move, Pandemic } from '../../../src/games/pandemic/rules';
import type { PandemicTopics } from '../../../src/games/pandemic/talk';
import { winChanceOf } from '../../team/ranker';
import { WORTH_SUGGESTING } from '../../team/talk';
import { At, Phase, type Position } from '../model/position';
import { lendEvent, weighOptions, type Choice, type Question } from '../policy/decide';
import type { Ranker } from '../policy/ranker';
import { windowOptions } from '../policy/options';

type Suggestion = Extract<Remark<Pandemic>, { kind: 'suggest' }>;

function asTopic(move: Move): PandemicTopics['suggestion'] | null {
  switch (move.name) {
    case 'airlift':
      return { type: move.name, pawn: move.pawn, city: move.to };
    case 'governmentGrant':
      return { type: move.name, city: move.to };
    case 'resilientPopulation':
      return { type: move.name, city: move.card };
    case 'oneQuietNight':
    case 'forecast':
      return { type: move.name };
    default:
      return null;
  }
}

/** The best choice, if it plays an event and beats the best that does not. */
function worthSaying(choices: Choice[], to: Seat): Suggestion[] {
  const suggestion = choices.length > 0 && asTopic(choices[0].moves[0]);
  const without = choices.find(({ moves }) => !asTopic(moves[0]));
  if (!suggestion || !without) return [];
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
  position[At.TrailLength] = 0;
  const suggestions = (question.thinking.people ?? []).flatMap((seat) => {
    const theirs = { ...question, seat };
    const loans = position[At.Phase] === Phase.Draw ? lendEvent(ranker, theirs, position) : [];
    return [...worthSaying(defenses(ranker, theirs, position), seat), ...worthSaying(loans, seat)];
  });
  return suggestions.sort((a, b) => b.gain - a.gain)[0] ?? null;
}
