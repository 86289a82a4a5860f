import type { Pandemic } from '../../src/games/pandemic/rules';
import type { GameBots } from '../types';
import { expertMind } from './policy/expert';
import type { Mind } from './policy/mind';
import { quickMind } from './policy/quick';
import { createReviewer } from './reviewer';
import { hintsFor } from './talk/hints';
import { playAsTeammate } from './talk/teammate';

let expert: Mind | undefined;
/** Hints and the `expert` level share one search tree. */
const sharedExpert = () => (expert ??= expertMind());

export const pandemicBots: GameBots<Pandemic> = {
  policy(level) {
    const mind = level === 'quick' ? quickMind() : sharedExpert();
    return (view, seat, thinking) => playAsTeammate(mind, { view, seat, thinking });
  },
  hints: (view, seat, thinking) => hintsFor(sharedExpert(), { view, seat, thinking }),
  reviewer: createReviewer,
};
