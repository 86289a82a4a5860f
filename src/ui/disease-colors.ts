/** The diseases for which the kit has a shape and a tint. A game may use any of them. */
export const DISEASE_COLORS = ['blue', 'yellow', 'black', 'red', 'purple'] as const;
export type DiseaseColor = (typeof DISEASE_COLORS)[number];
