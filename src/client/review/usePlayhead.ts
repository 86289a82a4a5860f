import { useEffect, useState } from 'react';
import type { Playthrough } from '../../records';
import { writeBookmark, readBookmark } from './bookmark';
import { STEPS, type Step } from './steps';
import { useStepKeys } from './useStepKeys';

const MILLISECONDS_A_MOVE = 800;

export interface Playhead {
  /** How many moves have been made. */
  at: number;
  isPlaying: boolean;
  /** `seek` and `step` pause the playback. */
  seek(at: number): void;
  step(step: Step): void;
  togglePlaying(): void;
}

/** The position in a replay. The arrow keys move it. */
export function usePlayhead(playthrough: Playthrough, fileName: string): Playhead {
  const end = playthrough.journal.length;
  const [{ at, isPlaying }, set] = useState(() => ({
    at: readBookmark(fileName, end),
    isPlaying: false,
  }));
  useEffect(() => writeBookmark(fileName, at), [fileName, at]);
  const step = (name: Step) =>
    set(({ at }) => ({ at: STEPS[name](playthrough, at), isPlaying: false }));

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(
      () => set({ at: at + 1, isPlaying: at + 1 < end }),
      MILLISECONDS_A_MOVE,
    );
    return () => clearTimeout(timer);
  }, [at, isPlaying, end]);

  useStepKeys(step);

  return {
    at,
    isPlaying,
    step,
    seek: (to) => set({ at: to, isPlaying: false }),
    togglePlaying: () => set({ at: at === end ? 0 : at, isPlaying: !isPlaying && end > 0 }),
  };
}
