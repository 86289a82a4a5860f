export { CHALLENGE_CARD, EVENT, ROLE } from '../content';
export { apply } from './apply';
export * from './board';
export { applyChange } from './changes';
export * from './colors';
export { createContext } from './context';
export type { MoveDefinition, Stage } from './definitions';
export * from './events';
export type * from './facts';
export { CARD_FIELDS } from './fields';
export * from './in-force';
export { flipInfectionCard, infect, type InfectionCause } from './infection';
export {
  cardSchema,
  citySchema,
  eventSchema,
  infectionCardSchema,
  roleSchema,
  type InputKind,
} from './inputs';
export * from './legal-moves';
export * from './legality';
export * from './match-set';
export * from './moves';
export { optionsSchema, whyNotSeats } from './options';
export { wakes } from './orders';
export * from './steps-ahead';
export * from './queries';
export * from './roles';
export { deal } from './setup';
export type * from './state';
export * from './threat';
export * from './view';
export * from './vocabulary';
