import { oneOf } from '../../core/schema';

/** The diseases that have cities, and so cards. */
export const CITY_COLORS = ['blue', 'yellow', 'black', 'red'] as const;
export type CityColor = (typeof CITY_COLORS)[number];

/** Of all sets together. */
export const COLORS = [...CITY_COLORS, 'purple'] as const;
export type Color = (typeof COLORS)[number];

export const hasCities = (color: Color): color is CityColor =>
  CITY_COLORS.includes(color as CityColor);

export const colorSchema = oneOf(COLORS, 'a color');
export const cityColorSchema = oneOf(CITY_COLORS, 'a color that has cities');
