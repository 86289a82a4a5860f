import { RandomBot, type Bot } from 'boardgame.io/ai';
import type { GameDescriptor } from '../../src/games/core';
import { loadPolicy } from '../index';
import { enumerateFor, SeatBot } from '../seat-bot';
import { BOT_LEVELS, type BotLevel } from '../types';
import { StockMctsBot } from './stock-mcts';

export const ENTRANTS: string[] = [...BOT_LEVELS, 'random', 'stock-mcts'];
/** One of `ENTRANTS`, or the path of somebody's own bot. */
export type Entrant = string;

export async function createBot(
  game: GameDescriptor,
  entrant: Entrant,
  { seed, budget }: { seed: string; budget?: number },
): Promise<Bot> {
  const { rules } = game;
  if (entrant === 'random') return new RandomBot({ enumerate: enumerateFor(rules), seed });
  if (entrant === 'stock-mcts') return new StockMctsBot(game, seed, budget);
  const policy = await loadPolicy(rules.name, entrant as BotLevel);
  return new SeatBot({ rules, policy, seed, budget });
}
