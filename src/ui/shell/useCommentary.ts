import { jumps } from '../board';
import { useFactSounds } from '../sound/play';
import { useSpokenUpdates } from '../speech/useSpokenUpdates';
import { useSpokenTalk } from '../team/useSpokenTalk';
import type { ShellState } from './context';

/** Reports the game in sounds, and in words to a screen reader. A replay jumps, so it is silent. */
export function useCommentary(board: ShellState, prompt: string | null): void {
  const { definition, journal, playback, viewer, words, presentation, t } = board;
  // A sketch's moves are no news. Its own panel tells them.
  const { sketch } = board.whatIf;
  const isSilent = presentation === 'replay';

  useFactSounds(playback.shown, (fact) => {
    if (jumps(presentation) || sketch) return undefined;
    const startsOwnTurn = fact.type === 'turn' && 'seat' in fact && fact.seat === viewer;
    return startsOwnTurn ? 'turn' : definition.cueOf(fact, presentation);
  });
  useSpokenUpdates({
    journal: isSilent ? [] : (sketch?.start.journal ?? journal),
    words,
    isKey: (fact) => definition.isKeyFact(fact, viewer),
    prompt: sketch && prompt ? t('what-if:spoken', { prompt }) : prompt,
  });
  useSpokenTalk(board);
}
