import type { RoleBot } from '../types';

/** Its cure bonus is a number of the rules. */
export const scientist: RoleBot = {};
