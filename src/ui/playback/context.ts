import { createContext } from 'react';
import type { Playback } from './usePlayback';

type Progress = Pick<Playback<unknown>, 'playing' | 'skip'>;

/** Tells a board's `guide` whether the board is still playing out the last moves. */
export const PlaybackContext = createContext<Progress>({ playing: false, skip() {} });
