import { oneOf } from '../../core/schema';

export const COLORS = ['blue', 'yellow', 'black', 'red'] as const;
export type Color = (typeof COLORS)[number];

export const colorSchema = oneOf(COLORS, 'a color');
