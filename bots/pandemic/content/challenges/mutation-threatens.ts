import { CUBES_PER_CITY } from '../../../../src/games/pandemic/rules';
import { mutateBottomCity } from '../../model/disease';
import type { MutationBot } from '../types';

export const mutationThreatens: MutationBot = {
  effect: (position, source) => mutateBottomCity(position, source, CUBES_PER_CITY),
};
