// The file of each card that `sets.ts` lists. No card's file may import this one.
import type { CardDefinition, EventDefinition } from '../rules/definitions';
import type { EventId } from '../rules/vocabulary';
import { airlift } from './events/airlift';
import { courier } from './events/courier';
import { earlyWarning } from './events/early-warning';
import { fieldHospital } from './events/field-hospital';
import { hazmatSuit } from './events/hazmat-suit';
import { quietNight } from './events/quiet-night';
import { remoteTreatment } from './events/remote-treatment';
import { secondOpinion } from './events/second-opinion';
import { steadyHands } from './events/steady-hands';
import { sterilization } from './events/sterilization';
import { ROLE, type RoleMoveDefinition } from './roles';

const events = {
  'quiet-night': quietNight,
  'steady-hands': steadyHands,
  'second-opinion': secondOpinion,
  'remote-treatment': remoteTreatment,
  'field-hospital': fieldHospital,
  courier,
  'hazmat-suit': hazmatSuit,
  'early-warning': earlyWarning,
  sterilization,
  airlift,
};

export { ROLE };
export const EVENT: Record<EventId, EventDefinition> = events;
export const CARD_DEFINITIONS: CardDefinition[] = [...Object.values(ROLE), ...Object.values(EVENT)];

type AnyEvent = (typeof events)[keyof typeof events];
/** The definitions of the cards' moves, with their exact names and inputs. */
export type CardMoveDefinition = RoleMoveDefinition | AnyEvent | AnyEvent['moves'][number];
