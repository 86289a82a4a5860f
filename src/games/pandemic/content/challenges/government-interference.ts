import { z } from 'zod';
import { unless } from '../../../core/types';
import { CITIES, type City } from '../../rules/board';
import { colorSchema, type Color } from '../../rules/colors';
import { citySchema } from '../../rules/inputs';
import { cubesIn } from '../../rules/queries';
import type { View } from '../../rules/state';
import { defineLastingCard } from './virulent-strain';

declare module '../../rules/state' {
  interface CardFields {
    /** Kept from the start: the card, and the strain, can come with the draw after a treatment. */
    treatedThisTurn: { city: City; color: Color }[];
  }
}

const wasTreated = (view: View, city: City, color: Color): boolean =>
  view.treatedThisTurn.some((each) => each.city === city && each.color === color);

export const governmentInterference = defineLastingCard({
  id: 'government-interference',
  whyPawnHeld(view, pawn) {
    const [{ city }, color] = [view.players[pawn], view.strain!];
    const mayLeave = cubesIn(view, city, color) === 0 || wasTreated(view, city, color);
    return unless(mayLeave, 'pawnHeld', { city, color });
  },
  fields: {
    treatedThisTurn: {
      initial: [],
      lastsOneTurn: true,
      schema: z.array(z.object({ city: citySchema, color: colorSchema })).max(CITIES.length),
    },
  },
  changes: {
    treated(view, { city, color }) {
      if (view.rules.strain && !wasTreated(view, city, color))
        view.treatedThisTurn.push({ city, color });
    },
  },
});
