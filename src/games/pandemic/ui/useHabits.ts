import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSeatSetting, type BoardProps, type SettingsLink } from '../../../ui';
import type { Pandemic } from '../rules';
import { habitualMove, passesUnasked, STOPS, STOPS_KEY } from './logic/habits';

const RETRY_DELAY = 3000;

export const useStops = (link?: SettingsLink) => useSeatSetting(link, STOPS_KEY, STOPS, 'default');
export const useTells = (link?: SettingsLink) =>
  useSeatSetting(link, 'pandemic.tells', [false, true], false);

/** Passes and tells for the player, as their settings say. The result is whether it is passing. */
export function useHabits(props: BoardProps<Pandemic>, suspended: boolean): boolean {
  const { view, seat, seats, settings, play } = props;
  const [[stops], [tells]] = [useStops(settings), useTells(settings)];
  // An open tab is no sign that its player is back, so it leaves a stand-in to it.
  const isActive = seat !== null && seats[seat].kind === 'person' && !!settings && !suspended;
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
