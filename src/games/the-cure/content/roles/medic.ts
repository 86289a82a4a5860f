import { defineRole } from '../../rules/definitions';

export const medic = defineRole({
  id: 'medic',
  faces: ['biohazard', 'fly', 'sample', 'treat2', 'treat3', 'sail/treat'],
});
