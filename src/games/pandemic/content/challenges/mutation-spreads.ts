import { defineMutationCard, mutateBottomCity } from './mutation';

export const CITIES_REACHED = 3;

export const mutationSpreads = defineMutationCard({
  id: 'mutation-spreads',
  effect(context) {
    for (let taken = 0; taken < CITIES_REACHED; taken++) mutateBottomCity(context, 1);
  },
});
