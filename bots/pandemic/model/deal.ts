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

const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[random.below(items.length)];

const TABLE = { edition: 2, openHands: true, consent: 'assume' } as const;

/** Harder tables come up more often, since easy wins teach little. */
const SEATS = [2, 2, 3, 4, 4, 4];
const EPIDEMICS = [4, 5, 5, 6, 6] as const;

const EXPANSION_MIXES: Partial<Options>[] = [
  { brink: true },
  { brink: true },
  { brink: true, strain: true },
  { brink: true, mutation: true },
  { brink: true, strain: true, mutation: true },
  { brink: true, strain: true, mutation: true },
  { strain: true },
  { mutation: true },
  { strain: true, mutation: true },
];
const BRINK_SEATS = [2, 3, 4, 4, 5, 5];
const EXPANSION_EPIDEMICS = [4, 5, 5, 6, 6, 7] as const;

export function dealBaseGame(random: Random): State {
  const seats = pick(random, SEATS);
  return dealGame(random, seats, { ...TABLE, epidemics: pick(random, EPIDEMICS) });
}

export function dealExpansion(random: Random): State {
  const mix = pick(random, EXPANSION_MIXES);
  const seats = pick(random, mix.brink ? BRINK_SEATS : SEATS);
  return dealGame(random, seats, {
    ...TABLE,
    ...mix,
    epidemics: pick(random, EXPANSION_EPIDEMICS),
  });
}
