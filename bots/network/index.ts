export * from './features';
export { plainKernel, simdKernel } from './kernel';
export * from './network';
export { loadNetwork, packWeights, parametersFor, type Calibration, type Weights } from './weights';
