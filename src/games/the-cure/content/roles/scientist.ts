import { defineRole } from '../../rules/definitions';

export const scientist = defineRole({
  id: 'scientist',
  numbers: { cureBonus: 2 },
  faces: ['biohazard', 'sail', 'treat', 'sample', 'sail/treat', 'sail/sample'],
});
