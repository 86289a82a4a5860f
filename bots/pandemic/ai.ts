import type { Pandemic } from '../../src/games/pandemic/rules';
import type { GameAi } from '../types';
import { expertRanker } from './policy/expert';
import { quickRanker } from './policy/quick';
import type { Ranker } from './policy/ranker';
import { createReviewer } from './reviewer';
import { hintsFor } from './talk/hints';
import { playAsTeammate } from './talk/teammate';

let expert: Ranker | undefined;
/** Hints and the `expert` level share one search tree. */
const sharedExpert = () => (expert ??= expertRanker());

export const ai: GameAi<Pandemic> = {
  policy(level) {
    const ranker = level === 'quick' ? quickRanker() : sharedExpert();
    return (view, seat, thinking) => playAsTeammate(ranker, { view, seat, thinking });
  },
  hints: (view, seat, thinking) => hintsFor(sharedExpert(), { view, seat, thinking }),
  reviewer: createReviewer,
};
