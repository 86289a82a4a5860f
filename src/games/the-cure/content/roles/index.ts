// The file of each role that `sets.ts` lists. The roles have a list of their own, because events
// throw and turn a role's dice, and so must be able to import it.
import type { RoleDefinition } from '../../rules/definitions';
import type { Role } from '../../rules/vocabulary';
import { containmentSpecialist } from './containment-specialist';
import { contingencyPlanner } from './contingency-planner';
import { dispatcher } from './dispatcher';
import { generalist } from './generalist';
import { medic } from './medic';
import { researcher } from './researcher';
import { scientist } from './scientist';

const roles = {
  generalist,
  scientist,
  researcher,
  medic,
  dispatcher,
  'containment-specialist': containmentSpecialist,
  'contingency-planner': contingencyPlanner,
};

export const ROLE: Record<Role, RoleDefinition> = roles;

export type RoleMoveDefinition = (typeof roles)[Role]['moves'][number];
