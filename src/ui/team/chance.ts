/** Adding fractions can leave a certainty this far from 1. */
const EPSILON = 1e-9;

/** A chance in whole percent, which is 0 only if it cannot happen and 100 only if it must. */
export function percent(chance: number): number {
  const isCertain = chance === 0 || chance > 1 - EPSILON;
  const rounded = Math.round(100 * chance);
  return isCertain ? rounded : Math.min(99, Math.max(1, rounded));
}

/** `percent` as a fraction, for a sentence that formats it as a percentage. */
export const roundChance = (chance: number): number => percent(chance) / 100;
