// The rules that the strain cards share.
import { z } from 'zod';
import { oneOf } from '../../../core/schema';
import { CITY, type City } from '../../rules/board';
import { CITY_COLORS, cityColorSchema, type CityColor } from '../../rules/colors';
import type {
  ChallengeCardDefinition,
  ChallengeDefinition,
  Context,
} from '../../rules/definitions';
import { cubesOnBoard } from '../../rules/queries';
import type { View } from '../../rules/state';
import { STRAIN_CARDS, type StrainCard } from '../../rules/vocabulary';

declare module '../../rules/state' {
  interface CardFields {
    /** `null` until the first epidemic. */
    strain: CityColor | null;
    /** The lasting cards in force, oldest first. */
    strainEffects: StrainCard[];
  }
}

declare module '../../rules/facts' {
  interface Facts {
    strainNamed: { color: CityColor };
    /** An epidemic's card is about to act on the strain. */
    strainCard: { card: StrainCard; color: CityColor };
  }
}

export const isStrainCity = (view: View, city: City): boolean => CITY[city].color === view.strain;

/** A card that stays in force once its epidemic has come. */
export const defineLastingCard = (
  card: ChallengeCardDefinition & { id: StrainCard },
): ChallengeCardDefinition => ({
  ...card,
  isInForce: (view) => view.strainEffects.includes(card.id),
  changes: {
    ...card.changes,
    strainCard(view, fact) {
      if (fact.card === card.id) view.strainEffects.push(card.id);
    },
  },
});

function nameStrain({ G, chance, enact }: Context): void {
  const most = Math.max(...CITY_COLORS.map((color) => cubesOnBoard(G, color)));
  const leaders = CITY_COLORS.filter((color) => cubesOnBoard(G, color) === most);
  const color = leaders.length > 1 ? chance.pick('strain', leaders) : leaders[0];
  enact({ type: 'strainNamed', color });
}

export const virulentStrain: ChallengeDefinition = {
  isInForce: (view) => Boolean(view.rules.strain),
  onEpidemic(context, card) {
    const { G, enact } = context;
    if (!G.strain) nameStrain(context);
    if (card) enact({ type: 'strainCard', card, color: G.strain! });
  },
  fields: {
    strain: { initial: null, schema: cityColorSchema.nullable() },
    strainEffects: {
      initial: [],
      schema: z.array(oneOf(STRAIN_CARDS, 'a strain card')).max(STRAIN_CARDS.length),
    },
  },
  changes: {
    strainNamed(view, { color }) {
      view.strain = color;
    },
  },
  *faults({ strain, strainEffects }) {
    if (strainEffects.length > 0 && !strain) yield ['strainEffects', 'noStrain'];
  },
};
