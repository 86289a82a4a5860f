export { plainKernel, simdKernel } from './kernel';
export * from './network';
export { loadNetwork, packWeights, type Calibration, type Weights } from './weights';
