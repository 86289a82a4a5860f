import type { MutationFlip } from '../../rules/vocabulary';
import { defineMutationCard, mutateBottomCity } from './mutation';

/** The infection deck has two of these. */
export const mutationFlip = (id: MutationFlip) =>
  defineMutationCard({
    id,
    effect: (context) => mutateBottomCity(context, 1),
  });
