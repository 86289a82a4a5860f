import type { GameDescriptor } from './descriptor';
import { isDraft, type MatchView } from './state';
import type { Refusal } from './types';
import { phrase, type Voice } from './words';

/** A refusal as a sentence, in either phase. */
export const wordRefusal = (
  game: GameDescriptor,
  voice: Voice,
  view: MatchView,
  refusal: Refusal,
) =>
  isDraft(view)
    ? phrase(voice, {}, `refusal.${refusal.code}`, refusal.params)
    : game.words(voice, view).refusal(refusal);
