import type { Pandemic } from '../../src/games/pandemic/rules';
import { speak } from '../team/speak';
import { whatIf } from '../team/what-if';
import type { GameAi } from '../types';
import { candidatesFor } from './analysis';
import { expertRanker } from './policy/expert';
import { quickRanker } from './policy/quick';
import { createReviewer } from './reviewer';
import { hintsFor } from './talk/hints';
import { createAdviser } from './talk/team-game';
import { playAsTeammate } from './talk/teammate';
import { withOfferedCards } from './talk/untold';

let shared: ReturnType<typeof createAdviser> | undefined;
/** Hints, talk and the `expert` level share one search tree. */
const sharedAdviser = () => (shared ??= createAdviser());

export const ai: GameAi<Pandemic> = {
  policy(level) {
    const adviser = sharedAdviser();
    const ranker = level === 'quick' ? quickRanker() : expertRanker(adviser);
    return (view, seat, thinking) => playAsTeammate({ adviser, ranker, view, seat, thinking });
  },
  hints(view, seat, thinking) {
    const adviser = sharedAdviser();
    return hintsFor({ adviser, ranker: expertRanker(adviser), view, seat, thinking });
  },
  plans(view, seat, thinking) {
    const adviser = sharedAdviser();
    return candidatesFor({ adviser, ranker: expertRanker(adviser), view, seat, thinking });
  },
  talk: (view, seat, thinking) => speak(sharedAdviser(), withOfferedCards(view), seat, thinking),
  whatIf: (view, sketched, thinking) => whatIf(sharedAdviser(), view, sketched, thinking),
  reviewer: createReviewer,
};
