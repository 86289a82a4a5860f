import type { ChallengeCardDefinition } from '../../rules/definitions';
import { CUBES_PER_CITY } from '../../rules/vocabulary';
import { mutateBottomCity } from './mutation';

export const mutationThreatens: ChallengeCardDefinition = {
  id: 'mutation-threatens',
  effect: (context) => mutateBottomCity(context, CUBES_PER_CITY),
};
