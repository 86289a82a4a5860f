import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSeatSetting, type SettingsLink } from '../../../ui';
import { SWITCH } from '../../../ui/preferences';
import type { ShellState } from '../../../ui/shell';
import type { Pandemic } from '../rules';
import { automaticMove, passesUnasked, STOPS, STOPS_KEY } from './logic/automatic-moves';

const RETRY_DELAY = 3000;

export const useStops = (link?: SettingsLink) => useSeatSetting(link, STOPS_KEY, STOPS, 'default');
export const useTells = (link?: SettingsLink) =>
  useSeatSetting(link, 'pandemic.tells', SWITCH, false);

/** Passes and tells for the player, as their settings say. The result is whether it is passing. */
export function useAutomaticMoves(board: ShellState<Pandemic>, suspended: boolean): boolean {
  const { view, journal, viewer: seat, seats, settings, send, playUnasked = send } = board;
  const [[chosenStops], [tells]] = [useStops(settings), useTells(settings)];
  const stops = board.isSlow ? 'always' : chosenStops;
  // An open tab is no sign that its player is back, so the stand-in keeps the seat.
  const isActive = seat !== null && seats[seat].kind === 'person' && !!settings && !suspended;
  const due = isActive ? automaticMove(view, seat, { stops, tells }) : null;
  const latest = journal.at(-1)?.id ?? -1;
  const inFlight = useRef(false);
  /** A refused move is tried again once the game has moved on, or else after a while. */
  const refusedAt = useRef<number | null>(null);
  const [attempts, setAttempts] = useState(0);
  const recheck = () => setAttempts((count) => count + 1);

  // One move at a time. The next can fall due before the answer comes, so each answer rechecks.
  const make = useEffectEvent(async () => {
    if (!due || inFlight.current || refusedAt.current === latest) return;
    inFlight.current = true;
    if (await playUnasked(due)) {
      refusedAt.current = latest;
      setTimeout(() => {
        refusedAt.current = null;
        recheck();
      }, RETRY_DELAY);
    }
    inFlight.current = false;
    recheck();
  });
  useEffect(() => void make(), [due?.name, latest, attempts, seat]);
  return isActive && passesUnasked(view, seat, stops);
}
