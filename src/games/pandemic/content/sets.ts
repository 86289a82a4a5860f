// A deal shuffles a set's lists in the order given here, and saves and daily challenges are dealt
// again from their seeds. So a released set never changes: new cards go into a new one.
import { CITY_COLORS } from '../rules/colors';

const FIRST_EDITION = {
  colors: CITY_COLORS,
  cubes: { blue: 24, yellow: 24, black: 24, red: 24, purple: 0 },
  stations: 6,
  seats: 4,
  roles: ['medic', 'scientist', 'researcher', 'dispatcher', 'operations-expert'],
  events: ['airlift', 'government-grant', 'one-quiet-night', 'forecast', 'resilient-population'],
} as const;

const SECOND_EDITION = {
  ...FIRST_EDITION,
  roles: [...FIRST_EDITION.roles, 'quarantine-specialist', 'contingency-planner'],
} as const;

export const SETS = { 1: FIRST_EDITION, 2: SECOND_EDITION } as const;
