// The home page loads this file, so it imports nothing.
export const COLORS = ['blue', 'yellow', 'black', 'red'] as const;
export type Color = (typeof COLORS)[number];
export type ByColor<T> = Record<Color, T>;

export const byColor = <T>(valueOf: (color: Color) => T): ByColor<T> => ({
  blue: valueOf('blue'),
  yellow: valueOf('yellow'),
  black: valueOf('black'),
  red: valueOf('red'),
});
