import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { usePreference, type BoardProps } from '../../../ui';
import type { Pandemic } from '../rules';
import { habitualMove, passesUnasked, STOPS } from './logic/habits';

const RETRY_DELAY = 3000;

export const useStops = () => usePreference('pandemic.stops', STOPS, 'default');
export const useTells = () => usePreference('pandemic.tells', [false, true], false);

/** Passes and tells for the player, as their settings say. The result is whether it is passing. */
export function useHabits({ view, seat, play }: BoardProps<Pandemic>, suspended: boolean): boolean {
  const [[stops], [tells]] = [useStops(), useTells()];
  const isActive = seat !== null && !suspended;
  const due = isActive ? habitualMove(view, seat, { stops, tells }) : null;
  const inFlight = useRef(false);
  const [attempts, setAttempts] = useState(0);

  // One move at a time. The next can fall due before the answer comes, so each answer rechecks.
  const make = useEffectEvent(async () => {
    if (!due || inFlight.current) return;
    inFlight.current = true;
    if (await play(due)) await new Promise((done) => setTimeout(done, RETRY_DELAY));
    inFlight.current = false;
    setAttempts((count) => count + 1);
  });
  useEffect(() => void make(), [due?.name, attempts, seat]);
  return isActive && passesUnasked(view, seat, stops);
}
