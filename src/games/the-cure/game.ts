import type { Rules } from '../core';
import {
  apply,
  deal,
  legalMoves,
  MOVES,
  optionsSchema,
  SEATS,
  setOf,
  stageOf,
  whyIllegal,
  type TheCure,
} from './rules';
import { TOPICS } from './talk';
import { taskRules } from './talk/tasks';

export const theCureRules: Rules<TheCure> = {
  name: 'the-cure',
  seats: SEATS,
  options: optionsSchema,
  moves: MOVES,
  topics: TOPICS,
  tasks: taskRules,
  rolesFor: () => setOf().roles,
  playersChooseStarter: () => true,
  deal,
  stageOf,
  waitingFor: (view) => (view.result ? [] : [view.current]),
  whyIllegal,
  legalMoves,
  apply,
  viewFor: ({ secret, ...view }) => view,
};
