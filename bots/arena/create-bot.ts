import { RandomBot, type Bot } from 'boardgame.io/ai';
import type { GameDescriptor } from '../../src/games/core';
import { loadPolicy } from '../index';
import { enumerateFor, PolicyBot } from '../runner';
import { BOT_LEVELS, type BotLevel } from '../types';
import { StockMctsBot } from './stock-mcts';

export const BUILT_IN_BOTS: string[] = [...BOT_LEVELS, 'random', 'stock-mcts'];

/** `name` is one of `BUILT_IN_BOTS`. */
export async function createBot(
  game: GameDescriptor,
  name: string,
  { seed, budget }: { seed: string; budget?: number },
): Promise<Bot> {
  const { rules } = game;
  if (name === 'random') return new RandomBot({ enumerate: enumerateFor(rules), seed });
  if (name === 'stock-mcts') return new StockMctsBot(game, seed, budget);
  const policy = await loadPolicy(rules.name, name as BotLevel);
  return new PolicyBot({ rules, policy, seed, budget });
}
