import { RandomBot, type Bot } from 'boardgame.io/ai';
import type { GameDescriptor } from '../../src/games/core';
import { loadPolicy } from '../index';
import { enumerateFor, SeatBot } from '../seat-bot';
import { BOT_LEVELS } from '../types';
import { StockMctsBot } from './stock-mcts';

export const ENTRANTS = [...BOT_LEVELS, 'random', 'stock-mcts'] as const;
export type Entrant = (typeof ENTRANTS)[number];

export async function createBot(
  game: GameDescriptor,
  entrant: Entrant,
  { seed, budget }: { seed: string; budget?: number },
): Promise<Bot> {
  const { rules } = game;
  if (entrant === 'random') return new RandomBot({ enumerate: enumerateFor(rules), seed });
  if (entrant === 'stock-mcts') return new StockMctsBot(game, seed, budget);
  return new SeatBot({ rules, policy: await loadPolicy(rules.name, entrant), seed, budget });
}
