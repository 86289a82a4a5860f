import { defineRole } from '../../rules/definitions';

export const researcher = defineRole({
  id: 'researcher',
  faces: ['biohazard', 'sail', 'treat', 'treat', 'sample', 'sail/sample'],
  givesFreely: true,
});
