import type { EventId, Role } from '../../../src/games/the-cure/rules';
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
import { containmentSpecialist } from './roles/containment-specialist';
import { contingencyPlanner } from './roles/contingency-planner';
import { dispatcher } from './roles/dispatcher';
import { generalist } from './roles/generalist';
import { medic } from './roles/medic';
import { researcher } from './roles/researcher';
import { scientist } from './roles/scientist';
import type { EventBot, RoleBot } from './types';

export const ROLE_BOTS: Record<Role, RoleBot> = {
  generalist,
  scientist,
  researcher,
  medic,
  dispatcher,
  'containment-specialist': containmentSpecialist,
  'contingency-planner': contingencyPlanner,
};

export const EVENT_BOTS: Record<EventId, EventBot> = {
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
