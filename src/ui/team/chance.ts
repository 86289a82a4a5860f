/** A chance to show in whole percent: only a certainty may read as 0% or 100%. */
export const asShown = (chance: number): number =>
  chance === 0 || chance === 1 ? chance : Math.min(0.99, Math.max(0.01, chance));
