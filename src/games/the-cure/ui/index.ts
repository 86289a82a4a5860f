import { lazy } from 'react';
import type { GameUi } from '../../../ui/game-ui';
import type { TheCure } from '../rules';
import { DIFFICULTIES, SEATS } from '../rules/vocabulary';
import { Cover } from './Cover';

export const theCureUi: GameUi<TheCure> = {
  name: 'the-cure',
  seats: SEATS,
  options: [{ key: 'difficulty', values: DIFFICULTIES, default: 'introductory' }],
  daily: { options: { difficulty: 'standard' }, curesIn: (view) => view.cured.length },
  locales: (language) => [
    import(`../locales/${language}.json`),
    import(`../talk/locales/${language}.json`),
    import(`./locales/${language}.json`),
  ],
  Cover,
  Board: lazy(() => import('./Board')),
  RoleSymbol: lazy(() => import('./art/RoleSymbol')),
  signs: async () => (await import('./reference/signs')).SIGNS,
  lesson: async () => (await import('../lesson')).lesson,
  analysis: async () => (await import('./analysis')).analysisUi,
  planWords: () => import('./plan-words'),
  Rules: lazy(() => import('./reference/Rules')),
};
