export { plainKernel, simdKernel } from './kernel';
export * from './network';
export { loadNetwork, packWeights, type Weights } from './weights';
