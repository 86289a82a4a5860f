import { isDraft } from '../src/games/core';
import type { BotAnswer, BotLevel, BotQuestion, GameBots, Policy } from './types';

/** Loaded on demand, so that a thread pays only for the games that it is asked about. */
const GAME_BOTS: Record<string, () => Promise<GameBots>> = {
  pandemic: async () => (await import('./pandemic')).pandemicBots,
  'the-cure': async () => (await import('./the-cure')).theCureBots,
};

const policies = new Map<string, Promise<Policy>>();

export const loadBots = (game: string): Promise<GameBots> => GAME_BOTS[game]();

export function loadPolicy(game: string, level: BotLevel): Promise<Policy> {
  const key = `${game}/${level}`;
  if (!policies.has(key))
    policies.set(
      key,
      loadBots(game).then((bots) => bots.policy(level)),
    );
  return policies.get(key)!;
}

export async function answer({
  game,
  level,
  seat,
  view,
  ...thinking
}: BotQuestion): Promise<BotAnswer> {
  if (isDraft(view)) throw new Error('Choosing a role is a reflex: it needs no bot.');
  return (await loadPolicy(game, level))(view, seat, thinking);
}
