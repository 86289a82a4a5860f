import { unless } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';
import { anyTeammate, input, roleSchema } from '../../rules/inputs';
import { rolesOf } from '../../rules/match-set';

export const newAssignment = defineEvent({
  id: 'new-assignment',
  name: 'newAssignment',
  inputs: { seat: anyTeammate, role: input('role', roleSchema, (view) => rolesOf(view.rules)) },
  whyIllegal(view, _seat, { role }) {
    const holder = view.players.findIndex((player) => player.role === role);
    return unless(holder === -1, 'roleTaken', { seat: holder });
  },
  effect: ({ G, enact }, seat, { seat: other, role }) =>
    enact({ type: 'roleChanged', seat, other, role, former: G.players[other].role }),
});
