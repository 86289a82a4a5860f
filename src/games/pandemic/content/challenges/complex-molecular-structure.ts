import { defineLastingCard } from './virulent-strain';

export const complexMolecularStructure = defineLastingCard({
  id: 'complex-molecular-structure',
  extraCureCards: (view, color) => (color === view.strain ? 1 : 0),
});
