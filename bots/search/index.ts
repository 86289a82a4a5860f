export * from './model';
export { mixSeeds, Random } from './random';
export { Shortlist } from './shortlist';
export { CERTAIN, chanceFrom, handMadeEvaluator, logitOf, sigmoid } from './value';
export { Appraiser, learnedEvaluator } from './appraiser';
export { Search, type Effort, type RankedPlan } from './search';
export type { SearchSettings } from './settings';
