import { BRINK, EXPANSION, MUTATION, STRAIN } from '../content/expansions';
import { SETS } from '../content/sets';
import { CITIES, type City } from './board';

export type Edition = keyof typeof SETS;
export const EDITIONS = Object.keys(SETS).map(Number) as Edition[];

export type Expansion = keyof typeof EXPANSION;
export const EXPANSIONS = Object.keys(EXPANSION) as Expansion[];

const ALL_SETS = [...Object.values(SETS), BRINK];

/** Of all sets together. A match has only those of its own. */
export const ROLES = [...new Set(ALL_SETS.flatMap((set) => set.roles))];
export type Role = (typeof ROLES)[number];
export const EVENTS = [...new Set(ALL_SETS.flatMap((set) => set.events))];
export type EventCard = (typeof EVENTS)[number];

/** A card that a hand can hold. */
export type Card = City | EventCard;
export const CARDS: readonly Card[] = [...CITIES, ...EVENTS];

export const EPIDEMIC = 'epidemic';
/** Epidemics that do something more. */
export const STRAIN_CARDS = STRAIN.strainCards;
export type StrainCard = (typeof STRAIN_CARDS)[number];
/** Player cards that act as they are drawn. */
export const MUTATION_CARDS = MUTATION.mutationCards;
export type MutationCard = (typeof MUTATION_CARDS)[number];
/** Infection cards that name no city. */
export const MUTATION_FLIPS = MUTATION.mutationFlips;
export type MutationFlip = (typeof MUTATION_FLIPS)[number];

export type ChallengeCard = StrainCard | MutationCard | MutationFlip;
/** A card of the player deck that is shown when drawn, and goes to no hand. */
export type FaceUpCard = typeof EPIDEMIC | StrainCard | MutationCard;
export type DeckCard = Card | FaceUpCard;
export type InfectionCard = City | MutationFlip;

const isAmong =
  <Id extends string>(ids: readonly Id[]) =>
  (card: string): card is Id =>
    ids.includes(card as Id);

export const isEvent = isAmong(EVENTS);
export const isHandCard = isAmong(CARDS);
export const isEpidemic = isAmong([EPIDEMIC, ...STRAIN_CARDS]);
export const isStrainCard = isAmong(STRAIN_CARDS);
export const isMutationCard = isAmong(MUTATION_CARDS);

export const SEATS = { min: 2, max: BRINK.seats };
/** No mix of roles and events leaves a player with more at one time. */
export const MOST_ACTIONS = 8;
export const CARDS_PER_DRAW = 2;
export const CUBES_PER_CITY = 3;
export const FATAL_OUTBREAK = 8;
/** By the number of epidemics so far. The last one holds from then on. */
export const INFECTION_RATES = [2, 2, 2, 3, 3, 4, 4] as const;

/** What holds for a player whose role says nothing else. */
export const BASE_NUMBERS = {
  actions: 4,
  handLimit: 7,
  cardsToCure: 5,
  /** By one Treat, while the disease has no cure. */
  cubesTreated: 1,
  /** 1 is the card of the player's city. */
  cardsToBuild: 1,
  storedEvents: 0,
};
export type Numbers = typeof BASE_NUMBERS;
