import { defineRole } from '../../rules/definitions';

export const researcher = defineRole({ id: 'researcher', mayGive: () => true });
