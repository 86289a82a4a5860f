import type { Seat } from '../../../core/types';
import { defineRole, type Context } from '../../rules/definitions';
import { removeCubes } from '../../rules/pieces';
import { colorsOf, cubesIn } from '../../rules/queries';
import { CUBES_PER_CITY } from '../../rules/vocabulary';

function clearCuredCubes(context: Context, seat: Seat): void {
  const { G } = context;
  const { city } = G.players[seat];
  for (const color of colorsOf(G)) {
    const count = cubesIn(G, city, color);
    if (count > 0 && G.cures[color]) removeCubes(context, seat, { city, color, count }, 'swept');
  }
}

export const medic = defineRole({
  id: 'medic',
  numbers: { cubesTreated: CUBES_PER_CITY },
  blocksCubes: (view, seat, city, color) =>
    city === view.players[seat].city && Boolean(view.cures[color]),
  onArrive: clearCuredCubes,
  onCure: clearCuredCubes,
  onJoin: clearCuredCubes,
});
