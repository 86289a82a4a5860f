import type { AnalysisRules } from '../../core/analysis';
import type { Pandemic } from '../rules';
import { filledStart } from './fill';
import { hiddenCard } from './hidden-cards';
import { blank, setupOf, setupSchema } from './setup';
import { omissions, shortDecks } from './warnings';

export const pandemicAnalysis: AnalysisRules<Pandemic> = {
  setup: setupSchema,
  blank,
  setupOf,
  start: filledStart,
  omissions,
  shortDecks,
  hiddenCard,
};
