import { useEffect, useEffectEvent, useRef } from 'react';
import { CUES, type Cue } from './cues';
import { startSpeakers } from './speakers';

/** A cue that has waited longer for the speakers is dropped, or a tap would let them all out. */
const LONGEST_WAIT = 2000;

async function play(cue: Cue): Promise<void> {
  const askedAt = performance.now();
  const speakers = await startSpeakers();
  if (!speakers || performance.now() - askedAt > LONGEST_WAIT) return;
  (await import('./synth')).schedule(speakers, cue);
}

/** Plays a cue, if sound is on. Until then the synthesizer is not even loaded. */
export const playSound = (cue: Cue): void => void play(cue);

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
