import { lazy } from 'react';
import type { GameUi } from '../../../ui/game-ui';
import type { Pandemic } from '../rules';
import { Cover } from './Cover';

const ADD_ONS = ['brink', 'strain', 'mutation'];

export const pandemicUi: GameUi<Pandemic> = {
  name: 'pandemic',
  seats: { min: 2, max: 5 },
  options: [
    { key: 'epidemics', values: [4, 5, 6, 7], default: 4 },
    { key: 'edition', values: [2, 1], default: 2 },
    { key: 'openHands', values: [undefined, true, false], default: undefined },
    { key: 'consent', values: ['ask', 'assume'], default: 'ask' },
    ...ADD_ONS.map((key) => ({ key, values: [false, true], default: false, isAddOn: true })),
  ],
  conflictIn(choices) {
    const { edition, epidemics, players, brink } = choices;
    if (edition === 1 && ADD_ONS.some((key) => choices[key])) return 'firstEdition';
    if (edition === 1 && epidemics === 7) return 'legendary';
    return players === 5 && !brink ? 'fifthSeat' : undefined;
  },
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
  analysis: async () => (await import('./analysis')).analysisUi,
  planWords: () => import('./plan-words'),
  slow: {
    // Each request for consent could hold up a turn for days.
    options: { consent: 'assume' },
    Orders: lazy(async () => ({ default: (await import('./OrdersChoice')).OrdersChoice })),
    Question: lazy(async () => ({ default: (await import('./OrdersChoice')).OrdersQuestion })),
  },
  hotSeat: async () => (await import('./hot-seat')).hotSeatPolicy,
  Rules: lazy(async () => ({ default: (await import('./reference/Rules')).Rules })),
};
