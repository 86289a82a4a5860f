import type { RoleBot } from '../types';

/** Its faces are only better treats, which the model knows. */
export const medic: RoleBot = {};
