import type { RemarkOf } from '../../../src/games/core/talk';
import { isEventMove, type Pandemic } from '../../../src/games/pandemic/rules';
import { suggestionOf } from '../../../src/games/pandemic/talk';
import { winChanceOf } from '../../team/ranker';
import { WORTH_SUGGESTING } from '../../team/talk';
import { positionOf } from '../model/from-view';
import { At, type Position } from '../model/layout';
import { lendEvent, tasksIn, weighOptions, type Choice, type Question } from '../policy/decide';
import { expertRanker } from '../policy/expert';
import { windowOptions } from '../policy/options';
import { isAgainst } from './breaches';

type Suggestion = RemarkOf<'suggest', Pandemic>;

/** The best choice of `question.seat`, if it plays an event that is free, and beats the best that does not. */
function worthSaying(question: Question, choices: Choice[]): Suggestion[] {
  const { view, seat: to } = question;
  const best = choices.at(0)?.moves[0];
  const without = choices.find(({ moves }) => !isEventMove(moves[0]));
  if (!best || !isEventMove(best) || !without) return [];
  if (tasksIn(question).some((task) => isAgainst(view, task, to, best))) return [];
  const gain = winChanceOf(choices[0]) - winChanceOf(without);
  if (gain < WORTH_SUGGESTING) return [];
  return [{ kind: 'suggest', to, suggestion: suggestionOf(best), gain }];
}

function defenses(question: Question, position: Position): Choice[] {
  const options = windowOptions(position, question.seat);
  return options.length < 2 ? [] : weighOptions(question, position, options);
}

/**
 * The most useful event that a person is known to hold, if now is the time for it: in a window, or
 * after `turn`, a plan that is about to end.
 */
export function suggestEvent(question: Question, turn: Position | null): Suggestion | null {
  const position = turn?.slice() ?? positionOf(question.view);
  position[At.StepCount] = 0;
  const ranker = expertRanker(question.adviser);
  const suggestions = (question.thinking.people ?? []).flatMap((seat) => {
    const theirs = { ...question, ranker, seat };
    position[At.Spenders] = 1 << seat;
    const loans = (turn && lendEvent(theirs, position)?.choices) ?? [];
    return [...worthSaying(theirs, defenses(theirs, position)), ...worthSaying(theirs, loans)];
  });
  return suggestions.sort((a, b) => b.gain - a.gain)[0] ?? null;
}
