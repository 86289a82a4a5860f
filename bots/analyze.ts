import type { GameDescriptor, Match } from '../src/games/core';
import { bestPlans } from './analysis/plans';
import { GAME_BOTS } from './index';
import type { Thinking } from './types';

/** The best plans of the first seat that `match` waits for, from what that seat may see. */
export async function analyzeMatch(game: GameDescriptor, match: Match, thinking: Thinking) {
  const [seat = match.G.current] = match.waitingFor;
  const view = match.view(seat);
  const ai = await GAME_BOTS[game.rules.name].loadAi();
  return { view, seat, plans: bestPlans({ game, ai, view, seat }, thinking) };
}
