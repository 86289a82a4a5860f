// The page's one audio context. A browser keeps it suspended until a tap, and WebKit starts it
// only during one: after every reload, and again after a phone call.
import { useEffect, useState } from 'react';
import { isSoundOn, useSoundOn } from '../preferences';
import { onEveryTap } from '../taps';

let shared: AudioContext | undefined;

/** There is no context if sound is off, or in Apple's Lockdown Mode, which has no Web Audio. */
function getAudioContext(): AudioContext | undefined {
  if (!isSoundOn() || !globalThis.AudioContext) return undefined;
  return (shared ??= new AudioContext());
}

/** Returns the context once it runs, which may have to wait for the next tap. */
export async function resumeAudio(): Promise<AudioContext | undefined> {
  const context = getAudioContext();
  if (!context || context.state === 'running') return context;
  // A device that has no sound output refuses.
  return context.resume().then(
    () => context,
    () => undefined,
  );
}

export const resumeAudioOnTap = () => onEveryTap(resumeAudio);

/** Whether sound is on, and the browser blocks it until the next tap. */
export function useIsSoundBlocked(): boolean {
  const [isOn] = useSoundOn();
  const [isBlocked, setBlocked] = useState(false);
  useEffect(() => {
    const context = getAudioContext();
    if (!context) return;
    const update = () => setBlocked(context.state !== 'running');
    update();
    context.addEventListener('statechange', update);
    return () => context.removeEventListener('statechange', update);
  }, [isOn]);
  return isOn && isBlocked;
}
