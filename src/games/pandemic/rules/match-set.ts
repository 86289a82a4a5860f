// The parts of one match: its edition's set, and what its expansions add.
import { EXPANSION } from '../content/expansions';
import { SETS } from '../content/sets';
import { CITIES } from './board';
import type { Color } from './colors';
import {
  EXPANSIONS,
  type Card,
  type Edition,
  type EventCard,
  type Expansion,
  type MutationCard,
  type MutationFlip,
  type Role,
  type StrainCard,
} from './vocabulary';

/** An expansion that is off is left out. */
export type SetChoice = { edition: Edition } & Partial<Record<Expansion, boolean>>;

export interface MatchSet {
  colors: readonly Color[];
  cubes: Record<Color, number>;
  stations: number;
  /** The most players. */
  seats: number;
  roles: readonly Role[];
  events: readonly EventCard[];
  /** Without it, every event is in the deck. */
  eventsPerPlayer?: number;
  /** If there are any, the epidemics are drawn from them. */
  strainCards: readonly StrainCard[];
  mutationCards: readonly MutationCard[];
  mutationFlips: readonly MutationFlip[];
}

type Additions = Partial<Omit<MatchSet, 'cubes'>> & { cubes?: Partial<MatchSet['cubes']> };

const extend = (set: MatchSet, more: Additions): MatchSet => ({
  ...set,
  ...more,
  colors: [...set.colors, ...(more.colors ?? [])],
  cubes: { ...set.cubes, ...more.cubes },
  roles: [...set.roles, ...(more.roles ?? [])],
  events: [...set.events, ...(more.events ?? [])],
});

export const expansionsOf = (choice: SetChoice): Expansion[] =>
  EXPANSIONS.filter((expansion) => choice[expansion]);

/** Kept, because the rules ask for the set with every cube. */
const knownSets = new Map<number, MatchSet>();

export function setOf(choice: SetChoice): MatchSet {
  const key = EXPANSIONS.reduce<number>(
    (bits, name) => 2 * bits + (choice[name] ? 1 : 0),
    choice.edition,
  );
  if (!knownSets.has(key)) {
    const base = { ...SETS[choice.edition], strainCards: [], mutationCards: [], mutationFlips: [] };
    const additions = expansionsOf(choice).map((name): Additions => EXPANSION[name]);
    knownSets.set(key, additions.reduce<MatchSet>(extend, base));
  }
  return knownSets.get(key)!;
}

export const rolesOf = (choice: SetChoice): readonly Role[] => setOf(choice).roles;

/** The cards that the hands of such a match could hold. */
export const playerCardsOf = (choice: SetChoice): Card[] => [...CITIES, ...setOf(choice).events];
