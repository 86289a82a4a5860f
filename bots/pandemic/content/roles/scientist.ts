import type { RoleBot } from '../types';

/** The Scientist differs only in a number, which the model reads from the rules. */
export const scientist: RoleBot = { worth: 0.2 };
