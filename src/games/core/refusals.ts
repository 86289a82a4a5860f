import type { GameDescriptor } from './descriptor';
import { isDraft, type MatchView } from './state';
import type { Refusal } from './types';
import { phrase, type Translator } from './words';

/** A refusal as a sentence, in either phase. */
export const wordRefusal = (
  game: GameDescriptor,
  translator: Translator,
  view: MatchView,
  refusal: Refusal,
) =>
  isDraft(view)
    ? phrase(translator, {}, `refusal.${refusal.code}`, refusal.params)
    : game.words(translator, view).refusal(refusal);
