import { z } from 'zod';
import { noArguments, oneOf, seatSchema } from '../../core/schema';
import { colorSchema } from './colors';
import type { MoveFrom } from '../../core/types';
import { CITIES } from './board';
import { CARDS, EVENT_MOVE, EVENTS, type EventCard } from './vocabulary';

const LONGEST_LIST = 12;

export const citySchema = oneOf(CITIES, 'a city');
export const eventSchema = oneOf(EVENTS, 'an event card');
export const cardSchema = oneOf(CARDS, 'a city or event card');

const travel = z.object({ to: citySchema, pawn: seatSchema.optional() });
const placePawn = z.object({ pawn: seatSchema, to: citySchema });

export const MOVE_ARGUMENTS = {
  drive: travel,
  directFlight: travel,
  charterFlight: travel,
  shuttleFlight: travel,
  rendezvous: placePawn,
  operationsFlight: z.object({ to: citySchema, card: citySchema }),
  buildStation: z.object({ from: citySchema.optional() }),
  treat: z.object({ color: colorSchema }),
  give: z.object({ card: citySchema, to: seatSchema }),
  take: z.object({ card: citySchema, from: seatSchema }),
  cure: z.object({ color: colorSchema, cards: z.array(citySchema).max(LONGEST_LIST) }),
  retrieve: z.object({ card: eventSchema }),
  endActions: noArguments,

  airlift: placePawn,
  governmentGrant: z.object({ to: citySchema, from: citySchema.optional() }),
  oneQuietNight: noArguments,
  forecast: noArguments,
  resilientPopulation: z.object({ card: citySchema }),

  arrange: z.object({ cards: z.array(citySchema).max(LONGEST_LIST) }),
  discard: z.object({ card: cardSchema }),
  pass: noArguments,
  accept: noArguments,
  decline: noArguments,
  tell: z.object({ cards: z.array(cardSchema).min(1).max(LONGEST_LIST) }),
  trust: z.object({ trusting: z.boolean() }),
};

export type Move = MoveFrom<typeof MOVE_ARGUMENTS>;
export type MoveNamed<Name extends Move['name']> = Extract<Move, { name: Name }>;

/** The actions that move a pawn. */
const JOURNEYS = [
  'drive',
  'directFlight',
  'charterFlight',
  'shuttleFlight',
  'rendezvous',
  'operationsFlight',
] as const;

/** The moves that cost an action. */
export const ACTIONS = [
  ...JOURNEYS,
  'buildStation',
  'treat',
  'give',
  'take',
  'cure',
  'retrieve',
] as const;
export const EVENT_MOVES = Object.values(EVENT_MOVE);

export type Action = MoveNamed<(typeof ACTIONS)[number]>;
export type EventMove = MoveNamed<(typeof EVENT_MOVES)[number]>;
export type TravelMove = MoveNamed<(typeof JOURNEYS)[number] | 'airlift'>;

export const isAction = (move: Move): move is Action => ACTIONS.some((name) => name === move.name);
export const isEventMove = (move: Move): move is EventMove =>
  EVENT_MOVES.some((name) => name === move.name);

export const isJourney = (move: Move): move is Action & TravelMove =>
  JOURNEYS.some((name) => name === move.name);
export const isTravel = (move: Move): move is TravelMove =>
  isJourney(move) || move.name === 'airlift';

export const cardPlayedBy = (move: EventMove): EventCard =>
  EVENTS.find((card) => EVENT_MOVE[card] === move.name)!;
