import {
  useFactSounds,
  useSpokenUpdates,
  type BoardProps,
  type Cue,
  type Playback,
} from '../../../ui';
import type { Fact, Pandemic } from '../rules';
import { questionFor } from './questions';
import type { BoardState } from './context';

const CUES: Partial<Record<Fact['type'], Cue>> = {
  moved: 'move',
  built: 'treat',
  treated: 'treat',
  swept: 'treat',
  shared: 'card',
  drew: 'card',
  discarded: 'card',
  event: 'card',
  retrieved: 'card',
  cubes: 'infect',
  outbreak: 'outbreak',
  epidemic: 'epidemic',
  cured: 'cure',
  eradicated: 'cure',
};

const KEY_FACTS: Fact['type'][] = ['epidemic', 'outbreak', 'cured', 'eradicated', 'ended'];

/** Tells what happens by ear: in sounds, and in words to a screen reader. */
export function useCommentary(
  board: BoardState,
  journal: BoardProps<Pandemic>['journal'],
  { shown }: Playback<Fact>,
  passing: boolean,
): void {
  const { viewer, words, presentation } = board;
  const isReplay = presentation === 'replay';

  useFactSounds(shown, (fact) => {
    if (fact.type === 'turn') return fact.seat === viewer ? 'turn' : undefined;
    // At a table the big screen makes the sounds, so that the phones do not echo it.
    return isReplay || presentation === 'handset' ? undefined : CUES[fact.type];
  });

  const isOwn = (fact: Fact) =>
    ('seat' in fact && fact.seat === viewer) || ('pawn' in fact && fact.pawn === viewer);
  useSpokenUpdates({
    journal: isReplay ? [] : journal,
    words,
    isKey: (fact) => KEY_FACTS.includes(fact.type) || isOwn(fact),
    prompt: questionFor(board, passing)?.text ?? null,
  });
}
