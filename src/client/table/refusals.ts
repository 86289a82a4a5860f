import {
  wordRefusal,
  type GameDescriptor,
  type MatchView,
  type Translator,
} from '../../games/core';
import { SERVER_CODES, type Problem } from '../../protocol';
import { sayProblem, UNANSWERED, UNREACHABLE } from '../problems';

const NOT_REFUSALS: string[] = [
  // For a move, `tooLarge` means the limit on moves, for which the game has a sentence.
  ...SERVER_CODES.filter((code) => code !== 'tooLarge'),
  UNREACHABLE.code,
  UNANSWERED.code,
];

export function sayRefusal(
  game: GameDescriptor,
  translator: Translator,
  G: MatchView,
  problem: Problem,
) {
  return NOT_REFUSALS.includes(problem.code)
    ? sayProblem(problem)
    : wordRefusal(game, translator, G, problem);
}
