import { CUBES_PER_CITY } from '../../rules/vocabulary';
import { defineMutationCard, mutateBottomCity } from './mutation';

export const mutationThreatens = defineMutationCard({
  id: 'mutation-threatens',
  effect: (context) => mutateBottomCity(context, CUBES_PER_CITY),
});
