export * from './features';
export * from './network';
export { plainKernel, simdKernel } from './scoring-kernel';
export * from './shape';
export { loadNetwork, packWeights, parametersFor, type Calibration, type Weights } from './weights';
