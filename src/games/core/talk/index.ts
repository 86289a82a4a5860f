export { hear } from './hear';
export * from './remarks';
export { reopen, settle } from './settle';
export * from './state';
