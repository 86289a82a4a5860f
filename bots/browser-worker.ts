// The entry point of the browser's bot thread.
import { expose } from 'comlink';
import type { PlayView, Seat } from '../src/games/core';
import { answer, loadBots } from './index';
import type { Hint } from './types';

// Fixed, so that asking twice about one position gives the same advice.
const HINT_SEED = 1;

async function findHints(game: string, view: PlayView, seat: Seat): Promise<Hint[]> {
  return (await loadBots(game)).hints(view, seat, { seed: HINT_SEED });
}

const bots = { answer, findHints };

export type BrowserBots = typeof bots;
expose(bots);
