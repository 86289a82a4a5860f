// The purple disease, and what its cards share.
import { unless } from '../../../core/types';
import type {
  ChallengeCardDefinition,
  ChallengeDefinition,
  Context,
} from '../../rules/definitions';
import { takeBottomCity } from '../../rules/pieces';
import { citiesWith, cubesIn, cubesOnBoard } from '../../rules/queries';

declare module '../../rules/facts' {
  interface Facts {
    /** A card did nothing, because purple is eradicated. */
    mutationIdle: unknown;
  }
}

export const PURPLE = 'purple';

export const defineMutationCard = ({
  id,
  effect,
}: Required<Pick<ChallengeCardDefinition, 'id' | 'effect'>>): ChallengeCardDefinition => ({
  id,
  effect(context) {
    if (context.G.cures[PURPLE] === 'eradicated') context.enact({ type: 'mutationIdle' });
    else effect(context);
  },
});

/** Discards the bottom infection card, and gives its city `count` purple cubes. */
export function mutateBottomCity(context: Context, count: number): void {
  const { G, enact, addCubes } = context;
  if (G.result) return;
  const city = takeBottomCity(context);
  if (!city) return;
  enact({ type: 'bottomCard', card: city });
  addCubes({ city, color: PURPLE, count });
}

export const mutation: ChallengeDefinition = {
  isInForce: (view) => Boolean(view.rules.mutation),
  onInfect({ G, addCubes }, city) {
    if (cubesIn(G, city, PURPLE) > 0) addCubes({ city, color: PURPLE, count: 1 }, 'infection');
  },
  whyForbidden(view, move) {
    if (move.name !== 'cure' || move.color !== PURPLE) return null;
    return unless(
      citiesWith(view, PURPLE).some((city) => move.cards!.includes(city)),
      'noPurpleCity',
    );
  },
  needsNoCure: (view, color) => color === PURPLE && cubesOnBoard(view, color) === 0,
};
