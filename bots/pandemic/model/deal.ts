import type { Chance } from '../../../src/games/core';
import { deal, rolesOf, type Options, type State } from '../../../src/games/pandemic/rules';
import type { Random } from '../../search';

export function seededChance(random: Random): Chance {
  return {
    pick: (_, options) => options[random.below(options.length)],
    shuffle(_, items) {
      const rest = [...items];
      return items.map(() => rest.splice(random.below(rest.length), 1)[0]);
    },
  };
}

/** A new game with random roles, dealt by the real rules. */
export function dealGame(random: Random, seats: number, options: Options): State {
  const chance = seededChance(random);
  const roles = chance.shuffle('roles', rolesOf(options.edition)).slice(0, seats);
  const ignore = () => {};
  return deal(
    { options, roles, starter: null },
    { chance, note: ignore, reveal: ignore, aside: ignore },
  );
}
