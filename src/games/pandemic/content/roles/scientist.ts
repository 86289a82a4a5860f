import { defineRole } from '../../rules/definitions';

export const scientist = defineRole({ id: 'scientist', numbers: { cardsToCure: 4 } });
