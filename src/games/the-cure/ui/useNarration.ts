import { useFactSounds, useSpokenUpdates } from '../../../ui';
import type { Fact } from '../rules';
import { cueOf, isKeyFact } from './logic/news';
import type { Table } from './table';

function promptOf({ view, picked, advice, isGuided, phrase, say }: Table): string | null {
  if (picked.length > 0)
    return say('spoken.picked', { faces: picked.map((die) => view.dice[die]) });
  const { key } = advice;
  const isAsked = !view.result && key !== 'waiting' && key !== 'watching';
  return isAsked && !isGuided ? phrase(advice).do : null;
}

/** Speaks and sounds the game as it goes. A replay keeps silent, since it jumps. */
export function useNarration(table: Table, shown: readonly Fact[]): void {
  const { journal, seat, words } = table;
  const isLive = table.presentation !== 'replay';
  useSpokenUpdates({
    journal: isLive ? journal : [],
    words,
    isKey: (fact) => isKeyFact(fact, seat),
    prompt: promptOf(table),
  });
  useFactSounds(shown, (fact) => (isLive ? cueOf(fact, seat) : undefined));
}
