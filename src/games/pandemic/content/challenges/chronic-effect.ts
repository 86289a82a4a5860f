import { cubesIn } from '../../rules/queries';
import { defineLastingCard, isStrainCity } from './virulent-strain';

export const chronicEffect = defineLastingCard({
  id: 'chronic-effect',
  extraCubes: (view, city) =>
    isStrainCity(view, city) && cubesIn(view, city, view.strain!) === 0 ? 1 : 0,
});
