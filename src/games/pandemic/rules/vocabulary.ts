import { SETS } from '../content/sets';
import { CITIES, type City } from './board';

export type Edition = keyof typeof SETS;
export const EDITIONS = Object.keys(SETS).map(Number) as Edition[];

type ContentSet = (typeof SETS)[Edition];
export type Role = ContentSet['roles'][number];
export type EventCard = ContentSet['events'][number];

/** The colors, supplies, roles and events of a match. */
export const setOf = ({ edition }: { edition: Edition }): ContentSet => SETS[edition];
export const rolesOf = (rules: { edition: Edition }): readonly Role[] => setOf(rules).roles;
export const playerCardsOf = (rules: { edition: Edition }): Card[] => [
  ...CITIES,
  ...setOf(rules).events,
];

/** Of all sets together. A match has only those of its own. */
export const ROLES = [...new Set(Object.values(SETS).flatMap((set) => set.roles))];
export const EVENTS = [...new Set(Object.values(SETS).flatMap((set) => set.events))];
export const isEvent = (card: string): card is EventCard => EVENTS.includes(card as EventCard);

/** A card that a hand can hold. */
export type Card = City | EventCard;
export const CARDS: readonly Card[] = [...CITIES, ...EVENTS];
export const EPIDEMIC = 'epidemic';
export type DeckCard = Card | typeof EPIDEMIC;

export const SEATS = { min: 2, max: 4 };
export const CARDS_PER_DRAW = 2;
export const CUBES_PER_CITY = 3;
export const FATAL_OUTBREAK = 8;
/** By the number of epidemics so far. */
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
