// The entry point of the browser's bot thread.
import { expose } from 'comlink';
import type { PlayView, Seat } from '../src/games/core';
import type { Fixture } from './arena/play-game';
import { answer, loadBots } from './index';
import type { Hint } from './types';

// Fixed, so that asking twice about one position gives the same advice.
const HINT_SEED = 1;

async function findHints(game: string, view: PlayView, seat: Seat): Promise<Hint[]> {
  return (await loadBots(game)).hints(view, seat, { seed: HINT_SEED });
}

const playOut = async (fixture: Fixture) => (await import('./arena/play-game')).default(fixture);

const bots = { answer, findHints, playOut };

export type BrowserBots = typeof bots;
expose(bots);
