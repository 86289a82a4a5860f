export type { Possibility, Setup } from '../games/core/analysis';
export { lineAt } from './from-record';
export {
  followSteps,
  goBack,
  pickByChance,
  playByChance,
  playStep,
  type Answer,
  type Line,
  type Question,
  type Step,
  type StepResult,
  type Study,
} from './line';
export { BadLink, LONGEST_LINK, MOST_STEPS, packLink, unpackLink } from './link';
export { blankSetup, checkSetup, recordOf, setupOf, type Checked } from './setup';
