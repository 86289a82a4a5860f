import { CITY } from '../../rules/board';
import { defineRole } from '../../rules/definitions';

export const quarantineSpecialist = defineRole({
  id: 'quarantine-specialist',
  zone(view, seat) {
    const { city } = view.players[seat];
    return [city, ...CITY[city].links];
  },
});
