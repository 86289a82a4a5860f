import { z } from 'zod';
import type { CityColor } from '../../rules/colors';
import type { ChallengeCardDefinition } from '../../rules/definitions';
import { cubeSupply } from '../../rules/queries';

declare module '../../rules/state' {
  interface CardFields {
    /** Strain cubes that have left the game. */
    lostCubes: number;
  }
}

declare module '../../rules/facts' {
  interface Facts {
    cubesLost: { color: CityColor; count: number };
  }
}

export const CUBES_LOST = 4;

export const unacceptableLoss: ChallengeCardDefinition = {
  id: 'unacceptable-loss',
  effect({ G, enact }) {
    const color = G.strain!;
    const count = Math.min(CUBES_LOST, cubeSupply(G, color));
    if (count > 0) enact({ type: 'cubesLost', color, count });
  },
  fields: { lostCubes: { initial: 0, schema: z.int().min(0) } },
  changes: {
    cubesLost(view, { count }) {
      view.lostCubes += count;
    },
  },
  *faults({ strain, lostCubes }) {
    if (lostCubes > 0 && !strain) yield ['lostCubes', 'noStrain'];
  },
};
