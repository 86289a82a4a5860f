import { defineLastingCard } from './virulent-strain';

export const slipperySlope = defineLastingCard({
  id: 'slippery-slope',
  extraOutbreaks: (view, color) => (color === view.strain ? 1 : 0),
});
