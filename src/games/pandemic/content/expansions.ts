// What each option adds to a set. Like a set, a released expansion never changes.

export const BRINK = {
  seats: 5,
  /** Drawn unseen from all the events, in place of using every one. */
  eventsPerPlayer: 2,
  roles: [
    'archivist',
    'containment-specialist',
    'epidemiologist',
    'field-operative',
    'generalist',
    'troubleshooter',
  ],
  events: [
    'borrowed-time',
    'commercial-travel-ban',
    'mobile-hospital',
    'new-assignment',
    'rapid-vaccine-deployment',
    're-examined-research',
    'remote-treatment',
    'special-orders',
  ],
} as const;

export const STRAIN = {
  strainCards: [
    'chronic-effect',
    'complex-molecular-structure',
    'government-interference',
    'rate-effect',
    'slippery-slope',
    'hidden-pocket',
    'unacceptable-loss',
    'uncounted-populations',
  ],
} as const;

export const MUTATION = {
  colors: ['purple'],
  cubes: { purple: 12 },
  mutationCards: ['mutation-threatens', 'mutation-spreads', 'mutation-intensifies'],
  mutationFlips: ['mutation-1', 'mutation-2'],
} as const;

/** By the name of the option. */
export const EXPANSION = { brink: BRINK, strain: STRAIN, mutation: MUTATION };
