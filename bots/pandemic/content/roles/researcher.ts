import type { RoleBot } from '../types';

export const researcher: RoleBot = { worth: 0.2, givesAnyCard: true };
