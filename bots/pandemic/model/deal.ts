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
const SEATS = [2, 3, 4, 4, 4, 4];
const BRINK_SEATS = [2, 3, 4, 4, 4, 4, 4, 5];

/** Each kind of table, with the numbers of epidemics to pick from. */
const TABLES: [Partial<Options>, Options['epidemics'][]][] = [
  [{}, [4, 5, 5, 6]],
  [{}, [6]],
  [{}, [6]],
  [{}, [6]],
  [{}, [6, 6, 7]],
  [{ brink: true }, [5, 6, 6, 7]],
  [{ brink: true }, [7]],
  [{ brink: true, strain: true }, [5]],
  [{ brink: true, strain: true }, [5]],
  [{ brink: true, strain: true }, [4, 5, 6, 6]],
  [{ brink: true, mutation: true }, [4, 5, 6]],
];
const SHARE_WITH_ANY_MIX = 0.08;

/** A game to train or calibrate on. */
export function dealAnyGame(random: Random): State {
  const [options, epidemics] = pick(random, TABLES);
  const isOn = () => random.below(2) === 0;
  const isAnyMix = random.fraction() < SHARE_WITH_ANY_MIX;
  const mix = isAnyMix ? { brink: isOn(), strain: isOn(), mutation: isOn() } : options;
  const seats = pick(random, mix.brink ? BRINK_SEATS : SEATS);
  return dealGame(random, seats, { ...TABLE, ...mix, epidemics: pick(random, epidemics) });
}

/** Games of the base set. The mix is fixed, so that builds can be compared. */
export function dealBenchmarkGame(random: Random): State {
  const seats = pick(random, [2, 2, 3, 4, 4, 4]);
  return dealGame(random, seats, { ...TABLE, epidemics: pick(random, [4, 5, 5, 6, 6] as const) });
}
