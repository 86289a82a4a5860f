import type { EventCard, Role } from '../../../src/games/pandemic/rules';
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
import type { EventBot, RoleBot } from './types';

// The bot side of each card. No card's file may import this one, or any file that does:
// `model/roles.ts`, `model/card-moves.ts` and all that is built on them.

export const ROLE_BOTS: Record<Role, RoleBot> = {
  medic,
  scientist,
  researcher,
  dispatcher,
  'operations-expert': operationsExpert,
  'quarantine-specialist': quarantineSpecialist,
  'contingency-planner': contingencyPlanner,
  archivist: {},
  'containment-specialist': {},
  epidemiologist: {},
  'field-operative': {},
  generalist: {},
  troubleshooter: {},
};

const NEVER_PLAYED: EventBot = { allows: () => false, effect() {} };

/** Where habit would play two events in one window, it plays the one that comes first here. */
export const EVENT_BOTS: Record<EventCard, EventBot> = {
  'government-grant': governmentGrant,
  airlift,
  forecast,
  'one-quiet-night': oneQuietNight,
  'resilient-population': resilientPopulation,
  'borrowed-time': NEVER_PLAYED,
  'commercial-travel-ban': NEVER_PLAYED,
  'mobile-hospital': NEVER_PLAYED,
  'new-assignment': NEVER_PLAYED,
  'rapid-vaccine-deployment': NEVER_PLAYED,
  're-examined-research': NEVER_PLAYED,
  'remote-treatment': NEVER_PLAYED,
  'special-orders': NEVER_PLAYED,
};
