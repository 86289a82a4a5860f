import { createContext } from 'react';
import type { Playback } from './playback/usePlayback';

type Pace = Pick<Playback<unknown>, 'playing' | 'skip'>;

/** Tells a board's `guide` whether the board is still playing out the last moves. */
export const BoardPace = createContext<Pace>({ playing: false, skip() {} });
