import type { TheCure } from '../../src/games/the-cure/rules';
import type { GameBots } from '../types';
import { expertMind, quickMind, type CureMind } from './policy/minds';
import { createReviewer } from './reviewer';
import { hintsFor } from './talk/hints';
import { playAsTeammate } from './talk/teammate';

let adviser: CureMind | undefined;

// Only the current player is ever waited for, so the seat that is asked is always that one.
export const theCureBots: GameBots<TheCure> = {
  policy(level) {
    const mind = level === 'quick' ? quickMind() : expertMind();
    return (view, _seat, thinking) => playAsTeammate(mind, view, thinking);
  },
  hints: (view, _seat, thinking) => hintsFor((adviser ??= expertMind()), view, thinking),
  reviewer: createReviewer,
};
