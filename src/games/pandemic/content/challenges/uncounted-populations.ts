import type { ChallengeCardDefinition } from '../../rules/definitions';
import { citiesWith, cubesIn } from '../../rules/queries';

export const uncountedPopulations: ChallengeCardDefinition = {
  id: 'uncounted-populations',
  effect({ G, addCubes }) {
    const color = G.strain!;
    for (const city of citiesWith(G, color)) {
      if (cubesIn(G, city, color) === 1) addCubes({ city, color, count: 1 });
    }
  },
};
