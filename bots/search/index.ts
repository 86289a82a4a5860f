export { sigmoid } from '../network';
export * from './model';
export { mixSeeds, Random } from './random';
export { Shortlist } from './shortlist';
export {
  asShare,
  CERTAIN,
  chanceFrom,
  handMadeEvaluator,
  logitAbove,
  logitOf,
  mean,
} from './value';
export { ValueFunction, learnedEvaluator } from './value-function';
export { Search } from './search';
export type { SearchSettings } from './settings';
