import { lazy } from 'react';
import type { GameUi } from '../../../ui/game-ui';
import type { Pandemic } from '../rules';
import { Cover } from './Cover';

export const pandemicUi: GameUi<Pandemic> = {
  name: 'pandemic',
  seats: { min: 2, max: 4 },
  options: [
    { key: 'epidemics', values: [4, 5, 6], default: 4 },
    { key: 'edition', values: [2, 1], default: 2 },
    { key: 'openHands', values: [undefined, true, false], default: undefined },
    { key: 'consent', values: ['ask', 'assume'], default: 'ask' },
  ],
  daily: {
    options: { epidemics: 5, edition: 2, openHands: true, consent: 'ask' },
    curesIn: (view) => Object.keys(view.cures).length,
  },
  locales: (language) => [
    import(`../locales/${language}.json`),
    import(`../talk/locales/${language}.json`),
    import(`./locales/${language}.json`),
  ],
  roleContext: ({ edition }) => `edition${edition}`,
  Cover,
  Board: lazy(async () => ({ default: (await import('./Board')).Board })),
  RoleSymbol: lazy(async () => ({ default: (await import('./symbols')).RoleSymbol })),
  signs: async () => (await import('./reference/signs')).SIGNS,
  lesson: async () => (await import('../lesson')).lesson,
  planWords: () => import('./plan-words'),
  hotSeat: async () => (await import('./hot-seat')).hotSeatPolicy,
  Rules: lazy(async () => ({ default: (await import('./reference/Rules')).Rules })),
};
