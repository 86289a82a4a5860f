import { useFactSounds, useSpokenUpdates } from '../../../ui';
import type { Fact } from '../rules';
import { cueOf, isKeyFact } from './logic/news';
import type { BoardState } from './context';

function promptOf({ view, picked, advice, isGuided, phrase, say }: BoardState): string | null {
  if (picked.length > 0)
    return say('spoken.picked', { faces: picked.map((die) => view.dice[die]) });
  const { key } = advice;
  const isAsked = !view.result && key !== 'waiting' && key !== 'watching';
  return isAsked && !isGuided ? phrase(advice).do : null;
}

/** Speaks and sounds the game as it goes. A replay keeps silent, since it jumps. */
export function useCommentary(board: BoardState, shown: readonly Fact[]): void {
  const { journal, viewer, words } = board;
  const isLive = board.presentation !== 'replay';
  useSpokenUpdates({
    journal: isLive ? journal : [],
    words,
    isKey: (fact) => isKeyFact(fact, viewer),
    prompt: promptOf(board),
  });
  useFactSounds(shown, (fact) => (isLive ? cueOf(fact, viewer) : undefined));
}
