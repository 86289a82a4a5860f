// The file of each card that `sets.ts` and `expansions.ts` list. No card's file may import this one.
import type {
  Additions,
  ChallengeCardDefinition,
  ChallengeDefinition,
  EventDefinition,
  RoleDefinition,
} from '../rules/definitions';
import type { ChallengeCard, EventCard, Expansion, Role } from '../rules/vocabulary';
import { chronicEffect } from './challenges/chronic-effect';
import { complexMolecularStructure } from './challenges/complex-molecular-structure';
import { governmentInterference } from './challenges/government-interference';
import { hiddenPocket } from './challenges/hidden-pocket';
import { mutation } from './challenges/mutation';
import { mutationFlip } from './challenges/mutation-flip';
import { mutationIntensifies } from './challenges/mutation-intensifies';
import { mutationSpreads } from './challenges/mutation-spreads';
import { mutationThreatens } from './challenges/mutation-threatens';
import { rateEffect } from './challenges/rate-effect';
import { slipperySlope } from './challenges/slippery-slope';
import { unacceptableLoss } from './challenges/unacceptable-loss';
import { uncountedPopulations } from './challenges/uncounted-populations';
import { virulentStrain } from './challenges/virulent-strain';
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

const roles = {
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

const events = {
  airlift,
  'government-grant': governmentGrant,
  'one-quiet-night': oneQuietNight,
  forecast,
  'resilient-population': resilientPopulation,
  'borrowed-time': borrowedTime,
  'commercial-travel-ban': commercialTravelBan,
  'mobile-hospital': mobileHospital,
  'new-assignment': newAssignment,
  'rapid-vaccine-deployment': rapidVaccineDeployment,
  're-examined-research': reexaminedResearch,
  'remote-treatment': remoteTreatment,
  'special-orders': specialOrders,
};

export const ROLE: Record<Role, RoleDefinition> = roles;
export const EVENT: Record<EventCard, EventDefinition> = events;

/** By the name of the option. */
export const CHALLENGE: Partial<Record<Expansion, ChallengeDefinition>> = {
  strain: virulentStrain,
  mutation,
};

export const CHALLENGE_CARD: Record<ChallengeCard, ChallengeCardDefinition> = {
  'chronic-effect': chronicEffect,
  'complex-molecular-structure': complexMolecularStructure,
  'government-interference': governmentInterference,
  'rate-effect': rateEffect,
  'slippery-slope': slipperySlope,
  'hidden-pocket': hiddenPocket,
  'unacceptable-loss': unacceptableLoss,
  'uncounted-populations': uncountedPopulations,
  'mutation-threatens': mutationThreatens,
  'mutation-spreads': mutationSpreads,
  'mutation-intensifies': mutationIntensifies,
  'mutation-1': mutationFlip('mutation-1'),
  'mutation-2': mutationFlip('mutation-2'),
};

export const CARD_DEFINITIONS = [ROLE, EVENT, CHALLENGE, CHALLENGE_CARD].flatMap<Additions>(
  Object.values,
);

type AnyEvent = (typeof events)[keyof typeof events];
/** The definitions of the cards' moves, with their exact names and inputs. */
export type CardMoveDefinition =
  | (typeof roles)[keyof typeof roles]['moves'][number]
  | AnyEvent
  | NonNullable<AnyEvent['followUp']>['move'];
