import { CITIES, type City } from './board';

export const ROLES = [
  'medic',
  'scientist',
  'researcher',
  'dispatcher',
  'operations-expert',
  'quarantine-specialist',
  'contingency-planner',
] as const;
export type Role = (typeof ROLES)[number];

export type Edition = 1 | 2;
const FIRST_EDITION_ROLES = 5;
export const rolesOf = (edition: Edition): readonly Role[] =>
  edition === 1 ? ROLES.slice(0, FIRST_EDITION_ROLES) : ROLES;

/** Each event card, with the move that plays it. */
export const EVENT_MOVE = {
  airlift: 'airlift',
  'government-grant': 'governmentGrant',
  'one-quiet-night': 'oneQuietNight',
  forecast: 'forecast',
  'resilient-population': 'resilientPopulation',
} as const;
export type EventCard = keyof typeof EVENT_MOVE;
export const EVENTS = Object.keys(EVENT_MOVE) as EventCard[];
export const isEvent = (card: string): card is EventCard => Object.hasOwn(EVENT_MOVE, card);

/** A card that a hand can hold. */
export type Card = City | EventCard;
export const CARDS: readonly Card[] = [...CITIES, ...EVENTS];
export const EPIDEMIC = 'epidemic';
export type DeckCard = Card | typeof EPIDEMIC;

export const SEATS = { min: 2, max: 4 };
export const ACTIONS_PER_TURN = 4;
export const HAND_LIMIT = 7;
export const CARDS_PER_DRAW = 2;
export const CUBES_PER_COLOR = 24;
export const CUBES_PER_CITY = 3;
export const STATION_LIMIT = 6;
export const FATAL_OUTBREAK = 8;
export const FORECAST_CARDS = 6;
/** By the number of epidemics so far. */
export const INFECTION_RATES = [2, 2, 2, 3, 3, 4, 4] as const;
