import { useEffect, useEffectEvent, useRef } from 'react';
import { isSoundOn } from '../preferences';
import { CUES, type Cue } from './cues';

/** Plays a cue, if sound is on. Until then the synthesizer is not even loaded. */
export function playSound(cue: Cue): void {
  if (isSoundOn()) void import('./synth').then(({ play }) => play(cue));
}

/** Sounds the facts of a playback as they are shown. */
export function useFactSounds<Fact>(
  shown: readonly Fact[],
  cueOf: (fact: Fact) => Cue | undefined,
): void {
  const heard = useRef(shown.length);
  const soundNews = useEffectEvent(() => {
    const cues = shown.slice(heard.current).map(cueOf);
    heard.current = shown.length;
    const cue = CUES.find((each) => cues.includes(each));
    if (cue) playSound(cue);
  });
  useEffect(() => soundNews(), [shown.length]);
}
