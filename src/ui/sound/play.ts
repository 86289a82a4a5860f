import { useEffect, useEffectEvent, useRef } from 'react';
import { CUES, type Cue } from './cues';
import { resumeAudio } from './audio-context';

/** A cue that waits longer for the audio context is dropped, or a tap would play them all. */
const MAX_WAIT = 2000;

async function play(cue: Cue): Promise<void> {
  const askedAt = performance.now();
  const context = await resumeAudio();
  if (!context || performance.now() - askedAt > MAX_WAIT) return;
  (await import('./synth')).schedule(context, cue);
}

/** Plays a cue, if sound is on. The synthesizer loads with the first cue. */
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
