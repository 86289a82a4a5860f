import type { GameDescriptor } from '../core';
import { addTeamPlan } from '../core/talk/upgrade';
import { pandemicAnalysis } from './analysis';
import { pandemicRules } from './game';
import english from './locales/en.json';
import { pandemicRecord } from './record';
import { imagine, type Pandemic } from './rules';
import { isRepeatable } from './rules/repeatable';
import { addExpansionFields } from './upgrades';
import { pandemicWords, summarize } from './words';

export const pandemic: GameDescriptor<Pandemic> = {
  title: 'Pandemic',
  rules: pandemicRules,
  record: pandemicRecord,
  analysis: pandemicAnalysis,
  upgrades: [addTeamPlan, addExpansionFields],
  english,
  words: pandemicWords,
  imagine,
  isRepeatable,
  summarize,
};
