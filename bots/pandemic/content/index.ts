import type { EventCard, Role } from '../../../src/games/pandemic/rules';
import { airlift } from './events/airlift';
import { borrowedTime } from './events/borrowed-time';
import { commercialTravelBan } from './events/commercial-travel-ban';
import { forecast } from './events/forecast';
import { governmentGrant } from './events/government-grant';
import { mobileHospital } from './events/mobile-hospital';
import { newAssignment } from './events/new-assignment';
import { oneQuietNight } from './events/one-quiet-night';
import { rapidVaccineDeployment } from './events/rapid-vaccine-deployment';
import { reexaminedResearch } from './events/re-examined-research';
import { remoteTreatment } from './events/remote-treatment';
import { resilientPopulation } from './events/resilient-population';
import { specialOrders } from './events/special-orders';
import { archivist } from './roles/archivist';
import { containmentSpecialist } from './roles/containment-specialist';
import { contingencyPlanner } from './roles/contingency-planner';
import { dispatcher } from './roles/dispatcher';
import { epidemiologist } from './roles/epidemiologist';
import { fieldOperative } from './roles/field-operative';
import { generalist } from './roles/generalist';
import { medic } from './roles/medic';
import { operationsExpert } from './roles/operations-expert';
import { quarantineSpecialist } from './roles/quarantine-specialist';
import { researcher } from './roles/researcher';
import { scientist } from './roles/scientist';
import { troubleshooter } from './roles/troubleshooter';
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
  archivist,
  'containment-specialist': containmentSpecialist,
  epidemiologist,
  'field-operative': fieldOperative,
  generalist,
  troubleshooter,
};

/** Where habit would play two events in one window, it plays the one that comes first here. */
export const EVENT_BOTS: Record<EventCard, EventBot> = {
  'government-grant': governmentGrant,
  airlift,
  'commercial-travel-ban': commercialTravelBan,
  'remote-treatment': remoteTreatment,
  forecast,
  'one-quiet-night': oneQuietNight,
  'resilient-population': resilientPopulation,
  'borrowed-time': borrowedTime,
  'mobile-hospital': mobileHospital,
  'new-assignment': newAssignment,
  'rapid-vaccine-deployment': rapidVaccineDeployment,
  're-examined-research': reexaminedResearch,
  'special-orders': specialOrders,
};
