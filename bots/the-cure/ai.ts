import type { TheCure } from '../../src/games/the-cure/rules';
import type { GameAi } from '../types';
import { expertRanker, quickRanker, type CureRanker } from './policy/rankers';
import { createReviewer } from './reviewer';
import { hintsFor } from './talk/hints';
import { playAsTeammate } from './talk/teammate';

let adviser: CureRanker | undefined;

// Only the current player is ever waited for, so the seat that is asked is always that one.
export const ai: GameAi<TheCure> = {
  policy(level) {
    const ranker = level === 'quick' ? quickRanker() : expertRanker();
    return (view, _seat, thinking) => playAsTeammate(ranker, view, thinking);
  },
  hints: (view, _seat, thinking) => hintsFor((adviser ??= expertRanker()), view, thinking),
  reviewer: createReviewer,
};
