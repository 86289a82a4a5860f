import { citiesWith, cubesIn } from '../../rules/queries';
import { defineMutationCard, PURPLE } from './mutation';

export const mutationIntensifies = defineMutationCard({
  id: 'mutation-intensifies',
  effect({ G, addCubes }) {
    for (const city of citiesWith(G, PURPLE)) {
      if (cubesIn(G, city, PURPLE) === 2) addCubes({ city, color: PURPLE, count: 1 });
    }
  },
});
