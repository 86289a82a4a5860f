import { ROLES } from '../../../src/games/pandemic/rules';
import { ROLE_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import { At, type Position } from '../model/layout';

const ROLE_WORTH = Float64Array.from(ROLES, (id) => botOf(ROLE_BOTS, id).worth ?? 0);

export const ROLES_BY_WORTH = [...ROLES.keys()].sort((a, b) => ROLE_WORTH[b] - ROLE_WORTH[a]);

/** What the roles at the table are worth over a whole game. */
export function rolesWorth(position: Position): number {
  let total = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++)
    total += ROLE_WORTH[position[At.Role + seat]];
  return total;
}
