import type { GameDescriptor } from '../core';
import { addTeamPlan } from '../core/talk/upgrade';
import { theCureAnalysis } from './analysis';
import { theCureRules } from './game';
import english from './locales/en.json';
import { theCureRecord } from './record';
import type { TheCure } from './rules';
import { summarize, theCureWords } from './words';

export const theCure: GameDescriptor<TheCure> = {
  title: 'Pandemic: The Cure',
  rules: theCureRules,
  record: theCureRecord,
  analysis: theCureAnalysis,
  upgrades: [addTeamPlan],
  english,
  words: theCureWords,
  imagine: (view, chance) => ({
    ...view,
    secret: { eventDeck: chance.shuffle('guess', view.unseenEvents) },
  }),
  summarize,
};
