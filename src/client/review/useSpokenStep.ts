import { useEffect, useEffectEvent, useRef } from 'react';
import { useAnnounce } from '../../ui';
import type { Review } from './review';
import type { Playhead } from './usePlayhead';

/** Quick steps, and a drag, are spoken once they come to rest. */
const DEBOUNCE = 300;

/** Tells a screen reader what the next move did, or after a jump, the `position` that it led to. */
export function useSpokenStep(
  { playthrough, translator }: Review,
  playhead: Playhead,
  position: string,
) {
  const { at, isPlaying } = playhead;
  const announce = useAnnounce();
  const told = useRef(at);

  const speak = useEffectEvent(() => {
    const words = playthrough.game.words(translator, playthrough.states[at]);
    const facts = at === told.current + 1 ? playthrough.journal[at - 1].facts : [];
    announce(facts.flatMap((fact) => words.fact(fact) ?? []).join(' ') || position);
    told.current = at;
  });
  useEffect(() => {
    if (isPlaying || at === told.current) return;
    const timer = setTimeout(speak, DEBOUNCE);
    return () => clearTimeout(timer);
  }, [at, isPlaying]);
}
