import { defineRole } from '../../rules/definitions';

export const generalist = defineRole({
  id: 'generalist',
  numbers: { dice: 7, harmlessBiohazards: 1 },
  faces: ['biohazard', 'fly', 'sail', 'treat', 'treat', 'sample'],
});
