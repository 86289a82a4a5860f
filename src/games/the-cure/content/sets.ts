// A deal shuffles a set's lists in the order given here, and saves and daily challenges are dealt
// again from their seeds. So a released set never changes: new cards go into a new one.
import { COLORS } from '../rules/colors';

const BASE_GAME = {
  colors: COLORS,
  dice: { blue: 12, yellow: 12, black: 12, red: 12 },
  roles: [
    'generalist',
    'scientist',
    'researcher',
    'medic',
    'dispatcher',
    'containment-specialist',
    'contingency-planner',
  ],
  events: [
    'quiet-night',
    'steady-hands',
    'second-opinion',
    'remote-treatment',
    'field-hospital',
    'courier',
    'hazmat-suit',
    'early-warning',
    'sterilization',
    'airlift',
  ],
} as const;

export const SETS = { base: BASE_GAME } as const;
