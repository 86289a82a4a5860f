import { silentEffects } from '../../../src/games/core';
import { deal, rolesOf, type Options, type State } from '../../../src/games/pandemic/rules';
import type { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';

/** A new game with random roles, dealt by the real rules. */
export function dealGame(random: Random, seats: number, options: Options): State {
  const chance = seededChance(random);
  const roles = chance.shuffle('roles', rolesOf(options)).slice(0, seats);
  return deal({ options, roles, starter: null }, silentEffects(chance));
}
