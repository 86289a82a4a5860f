import type { RoleBot } from '../types';

/** Its dice and its harmless biohazard are numbers of the rules. */
export const generalist: RoleBot = {};
