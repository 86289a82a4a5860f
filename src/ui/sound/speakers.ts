// The page's one audio context. A browser keeps it suspended until a tap, and WebKit starts it
// only during one: after every reload, and again after a phone call.
import { useEffect, useState } from 'react';
import { isSoundOn, useSoundOn } from '../preferences';
import { onEveryTap } from '../taps';

let speakers: AudioContext | undefined;

/** Nothing if sound is off, or in Apple's Lockdown Mode, which has no Web Audio. */
function openSpeakers(): AudioContext | undefined {
  if (!isSoundOn() || !globalThis.AudioContext) return undefined;
  return (speakers ??= new AudioContext());
}

/** Gives the context once it runs, which may have to wait for the next tap. */
export async function startSpeakers(): Promise<AudioContext | undefined> {
  const context = openSpeakers();
  if (!context || context.state === 'running') return context;
  // A device that has no sound output refuses.
  return context.resume().then(
    () => context,
    () => undefined,
  );
}

export const startSpeakersOnTap = () => onEveryTap(startSpeakers);

/** Whether sound is on, and the browser is holding it back. */
export function useIsSoundHeldBack(): boolean {
  const [isOn] = useSoundOn();
  const [isHeldBack, setHeldBack] = useState(false);
  useEffect(() => {
    const context = openSpeakers();
    if (!context) return;
    const look = () => setHeldBack(context.state !== 'running');
    look();
    context.addEventListener('statechange', look);
    return () => context.removeEventListener('statechange', look);
  }, [isOn]);
  return isOn && isHeldBack;
}
