import type { ChallengeCardDefinition } from '../../rules/definitions';
import { citiesWith, cubesIn } from '../../rules/queries';
import { PURPLE } from './mutation';

export const mutationIntensifies: ChallengeCardDefinition = {
  id: 'mutation-intensifies',
  effect({ G, addCubes }) {
    for (const city of citiesWith(G, PURPLE)) {
      if (cubesIn(G, city, PURPLE) === 2) addCubes({ city, color: PURPLE, count: 1 });
    }
  },
};
