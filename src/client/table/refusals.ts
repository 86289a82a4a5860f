import { isDraft, type GameDescriptor, type MatchView, type Voice } from '../../games/core';
import { phrase } from '../../games/core/words';
import { SERVER_CODES, type Problem } from '../../protocol';
import { sayProblem, UNANSWERED, UNREACHABLE } from '../problems';

const NOT_THE_GAMES: string[] = [...SERVER_CODES, UNREACHABLE.code, UNANSWERED.code];

export function sayRefusal(game: GameDescriptor, voice: Voice, G: MatchView, problem: Problem) {
  if (NOT_THE_GAMES.includes(problem.code)) return sayProblem(problem);
  if (isDraft(G)) return phrase(voice, {}, `refusal.${problem.code}`, problem.params);
  return game.words(voice, G).refusal(problem);
}
