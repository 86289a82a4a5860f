import type { Chance } from '../../src/games/core';
import type { Random } from './random';

/** Chance for playing the real rules outside a match. */
export const seededChance = (random: Random): Chance => ({
  pick: (_, options) => options[random.below(options.length)],
  shuffle(_, items) {
    const rest = [...items];
    return items.map(() => rest.splice(random.below(rest.length), 1)[0]);
  },
});
