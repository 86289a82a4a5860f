import type { RoleBot } from '../types';

export const researcher: RoleBot = { givesAnyCard: true };
