import type { ChallengeCardDefinition } from '../../rules/definitions';
import type { MutationFlip } from '../../rules/vocabulary';
import { mutateBottomCity } from './mutation';

/** The infection deck has two of these. */
export const mutationFlip = (id: MutationFlip): ChallengeCardDefinition => ({
  id,
  effect: (context) => mutateBottomCity(context, 1),
});
