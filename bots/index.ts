import { pandemicBots } from './pandemic';
import { theCureBots } from './the-cure';
import type { BotAnswer, BotLevel, BotQuestion, GameBots, Policy } from './types';

/** Every game's bots, by the name of its rules. */
export const GAME_BOTS: Record<string, GameBots> = {
  pandemic: pandemicBots,
  'the-cure': theCureBots,
};

const policies = new Map<string, Promise<Policy>>();

/** Builds each policy once a thread. */
export function loadPolicy(game: string, level: BotLevel): Promise<Policy> {
  const key = `${game}/${level}`;
  if (!policies.has(key)) {
    const policy = GAME_BOTS[game].loadAi().then((ai) => ai.policy(level));
    policies.set(key, policy);
  }
  return policies.get(key)!;
}

/** What a worker does with a question. */
export async function answer(question: BotQuestion): Promise<BotAnswer> {
  const { game, level, seat, view, talk, ...thinking } = question;
  if (talk) return (await GAME_BOTS[game].loadAi()).talk(view, seat, thinking);
  return (await loadPolicy(game, level))(view, seat, thinking);
}
