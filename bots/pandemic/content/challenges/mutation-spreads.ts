import { CITIES_REACHED } from '../../../../src/games/pandemic/content/challenges/mutation-spreads';
import { mutateBottomCity } from '../../model/disease';
import type { MutationBot } from '../types';

export const mutationSpreads: MutationBot = {
  effect(position, source) {
    for (let city = 0; city < CITIES_REACHED; city++) mutateBottomCity(position, source, 1);
  },
};
