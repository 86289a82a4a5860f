import { isCity } from '../../rules/board';
import type { CityColor } from '../../rules/colors';
import type { ChallengeCardDefinition } from '../../rules/definitions';
import { checkEradication } from '../../rules/pieces';
import { isStrainCity } from './virulent-strain';

declare module '../../rules/facts' {
  interface Facts {
    /** An eradicated disease is only cured again. */
    resurfaced: { color: CityColor };
  }
}

export const hiddenPocket: ChallengeCardDefinition = {
  id: 'hidden-pocket',
  effect(context) {
    const { G, enact, addCubes } = context;
    const color = G.strain!;
    const cities = G.infectionDiscard.filter(isCity).filter((city) => isStrainCity(G, city));
    if (G.cures[color] !== 'eradicated' || cities.length === 0) return;
    enact({ type: 'resurfaced', color });
    for (const city of cities) addCubes({ city, color, count: 1 });
    // Roles may have protected every one of them.
    if (!G.result) checkEradication(context, color);
  },
  changes: {
    resurfaced(view, { color }) {
      view.cures[color] = 'cured';
    },
  },
};
