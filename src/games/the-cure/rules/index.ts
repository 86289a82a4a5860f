export { EVENT, ROLE } from '../content';
export { apply } from './apply';
export { applyChange } from './changes';
export * from './colors';
export type { MoveDefinition } from './definitions';
export * from './events';
export type * from './facts';
export * from './fields';
export { hasHook } from './hooks';
export {
  colorSchema,
  faceSchema,
  placeOf,
  regionSchema,
  type InputKind,
  type InputValues,
} from './inputs';
export { legalMoves, legalMovesNamed } from './legal-moves';
export { whyIllegal } from './legality';
export * from './moves';
export * from './odds';
export * from './queries';
export { whyDieUnusable, whyNotActing, whyPawnStays } from './refusals';
export * from './roles';
export { deal, optionsSchema } from './setup';
export type * from './state';
export * from './turn-odds';
export * from './vocabulary';
