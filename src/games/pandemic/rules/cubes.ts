import type { City } from './board';
import type { Color } from './colors';
import { cubesIn } from './queries';
import type { View } from './state';

export interface Cubes {
  city: City;
  color: Color;
  count: number;
}

export function setCubes(view: Pick<View, 'cubes'>, city: City, color: Color, count: number): void {
  const cubes = { ...view.cubes[city], [color]: count };
  if (count === 0) delete cubes[color];
  if (Object.keys(cubes).length > 0) view.cubes[city] = cubes;
  else delete view.cubes[city];
}

export const takeCubes = (view: View, { city, color, count }: Cubes): void =>
  setCubes(view, city, color, cubesIn(view, city, color) - count);
