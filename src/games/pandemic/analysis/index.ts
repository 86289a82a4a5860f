import type { AnalysisRules } from '../../core/analysis';
import type { Pandemic } from '../rules';
import { FIELDS, filledStart } from './fill';
import { hiddenCard } from './hidden-cards';
import { blank, setupOf, setupSchema } from './setup';
import { omissions, shortDecks, unlistedCards } from './warnings';

export const pandemicAnalysis: AnalysisRules<Pandemic> = {
  setup: setupSchema,
  blank,
  setupOf,
  fields: FIELDS,
  start: filledStart,
  omissions,
  unlistedCards,
  shortDecks,
  hiddenCard,
};
