import { z } from 'zod';
import { unless } from '../../../core/types';
import { colorSchema } from '../../rules/colors';
import { defineEvent } from '../../rules/definitions';
import { citySchema, input, listOf } from '../../rules/inputs';
import { removeCubes } from '../../rules/pieces';
import { citiesWith, colorsOf } from '../../rules/queries';
import { whyCubesMissing } from '../../rules/refusals';
import type { View } from '../../rules/state';

const id = 'remote-treatment';
const MOST_CUBES = 2;

function singlesAndPairs(view: View) {
  const cubes = colorsOf(view).flatMap((color) =>
    citiesWith(view, color).map((city) => ({ city, color })),
  );
  return cubes.flatMap((first, index) => [
    [first],
    ...cubes.slice(index).map((second) => [first, second]),
  ]);
}

export const remoteTreatment = defineEvent({
  id,
  name: 'remoteTreatment',
  inputs: {
    cubes: input(
      'cubes',
      listOf(z.object({ city: citySchema, color: colorSchema })),
      singlesAndPairs,
    ),
  },
  whyUnplayable: (view) => unless(Object.keys(view.cubes).length > 0, 'noCubesOnBoard'),
  whyIllegal: (view, _seat, { cubes }) =>
    unless(cubes.length >= 1 && cubes.length <= MOST_CUBES, 'cubeCount', { most: MOST_CUBES }) ??
    whyCubesMissing(view, cubes),
  effect(context, seat, { cubes }) {
    for (const cube of cubes) removeCubes(context, seat, { ...cube, count: 1, by: id }, 'swept');
  },
});
