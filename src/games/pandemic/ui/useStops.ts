import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { usePreference, type BoardProps } from '../../../ui';
import type { Pandemic } from '../rules';
import { passesUnasked, STOPS } from './logic/stops';

const RETRY_DELAY = 3000;

export const useStops = () => usePreference('pandemic.stops', STOPS, 'default');

/** Passes for the player in the windows where they do not want to be stopped. */
export function useAutomaticPass({ view, seat, play }: BoardProps<Pandemic>, suspended: boolean) {
  const [stops] = useStops();
  const due = seat !== null && !suspended && passesUnasked(view, seat, stops);
  const inFlight = useRef(false);
  const [attempts, setAttempts] = useState(0);

  // One pass at a time. The next window can open before the answer comes, so each answer rechecks.
  const pass = useEffectEvent(async () => {
    if (inFlight.current) return;
    inFlight.current = true;
    if (await play({ name: 'pass' })) await new Promise((done) => setTimeout(done, RETRY_DELAY));
    inFlight.current = false;
    setAttempts((count) => count + 1);
  });
  useEffect(() => {
    if (due) void pass();
  }, [due, attempts, seat]);
  return due;
}
