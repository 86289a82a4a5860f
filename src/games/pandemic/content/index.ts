// The file of each card that `sets.ts` lists. No card's file may import this one.
import type { Additions, EventDefinition, RoleDefinition } from '../rules/definitions';
import type { EventCard, Role } from '../rules/vocabulary';
import { airlift } from './events/airlift';
import { forecast } from './events/forecast';
import { governmentGrant } from './events/government-grant';
import { oneQuietNight } from './events/one-quiet-night';
import { resilientPopulation } from './events/resilient-population';
import { contingencyPlanner } from './roles/contingency-planner';
import { dispatcher } from './roles/dispatcher';
import { medic } from './roles/medic';
import { operationsExpert } from './roles/operations-expert';
import { quarantineSpecialist } from './roles/quarantine-specialist';
import { researcher } from './roles/researcher';
import { scientist } from './roles/scientist';

const roles = {
  medic,
  scientist,
  researcher,
  dispatcher,
  'operations-expert': operationsExpert,
  'quarantine-specialist': quarantineSpecialist,
  'contingency-planner': contingencyPlanner,
};

const events = {
  airlift,
  'government-grant': governmentGrant,
  'one-quiet-night': oneQuietNight,
  forecast,
  'resilient-population': resilientPopulation,
};

export const ROLE: Record<Role, RoleDefinition> = roles;
export const EVENT: Record<EventCard, EventDefinition> = events;
export const CARD_DEFINITIONS: Additions[] = [...Object.values(ROLE), ...Object.values(EVENT)];

type AnyEvent = (typeof events)[keyof typeof events];
/** The definitions of the cards' moves, with their exact names and inputs. */
export type CardMoveDefinition =
  | (typeof roles)[keyof typeof roles]['moves'][number]
  | AnyEvent
  | NonNullable<AnyEvent['followUp']>['move'];
