import { defineRole } from '../../rules/definitions';
import { removeCubes } from '../../rules/pieces';
import { colorsOf, cubesIn } from '../../rules/queries';

export const containmentSpecialist = defineRole({
  id: 'containment-specialist',
  onArrive(context, seat) {
    const { G } = context;
    const { city } = G.players[seat];
    for (const color of colorsOf(G).filter((each) => cubesIn(G, city, each) >= 2)) {
      removeCubes(context, seat, { city, color, count: 1, by: 'containment-specialist' }, 'swept');
    }
  },
});
