export * from './model';
export { mixSeeds, Random } from './random';
export { Shortlist } from './shortlist';
export { CERTAIN, handMadeEvaluator, sigmoid } from './value';
