import { z } from 'zod';
import type { RecordFormat } from '../core';
import { reportFaults } from '../core/faults';
import { oneOf, seatSchema } from '../core/schema';
import { speller } from '../core/speller';
import { outOfBag, positionFaults } from './position-faults';
import {
  byColor,
  byRegion,
  CARD_FIELDS,
  COLORS,
  colorSchema,
  colorsIn,
  DICE_PER_COLOR,
  EVENTS,
  FACE_UP_EVENTS,
  FACES,
  faceSchema,
  facesOf,
  FATAL_OUTBREAK,
  freshTurn,
  INFECTION_FACES,
  numbersOf,
  REGION_LIMIT,
  REGIONS,
  regionSchema,
  ROLES,
  SEATS,
  setOf,
  total,
  TRACK,
  type ByColor,
  type State,
  type TheCure,
} from './rules';

const count = z.int().min(0);
const countsUpTo = (most: number) =>
  z
    .partialRecord(colorSchema, count.max(most))
    .default({})
    .transform((counts) => byColor((color) => counts[color] ?? 0));
const eventsUpTo = (most: number) => z.array(oneOf(EVENTS, 'an event')).max(most).default([]);
const regionKeySchema = oneOf(REGIONS.map(String), 'a region from 1 to 6');

const MOST_HELICOPTERS = Math.max(
  ...ROLES.map((role) => (facesOf(role).includes('helicopter') ? numbersOf({ role }).dice : 0)),
);

const playerSchema = z.object({
  role: oneOf(ROLES, 'a role'),
  region: regionSchema,
  samples: z
    .array(z.object({ color: colorSchema, lockedBy: seatSchema }))
    .max(COLORS.length * DICE_PER_COLOR)
    .default([]),
  helicopters: count.max(MOST_HELICOPTERS).default(0),
});

export const positionSchema = z.object({
  players: z.array(playerSchema).min(SEATS.min).max(SEATS.max),
  current: seatSchema.default(0),
  turn: z.int().min(1).default(1),
  track: count.max(TRACK.end - 1).default(0),
  outbreaks: count.max(FATAL_OUTBREAK - 1).default(0),
  regions: z
    .partialRecord(regionKeySchema, countsUpTo(REGION_LIMIT))
    .default({})
    .transform((regions) => byRegion((region) => regions[region] ?? byColor(() => 0))),
  center: countsUpTo(DICE_PER_COLOR),
  cdc: countsUpTo(DICE_PER_COLOR),
  cured: z.array(colorSchema).max(COLORS.length).default([]),
  events: eventsUpTo(FACE_UP_EVENTS),
  eventDeck: eventsUpTo(EVENTS.length),
  buried: count.default(0),
  ...CARD_FIELDS.schemas,
});
export type Position = z.output<typeof positionSchema>;

export function toState(position: Position): State {
  const { eventDeck, buried, ...board } = position;
  const unseen = eventDeck.slice(0, eventDeck.length - buried);
  return {
    ...CARD_FIELDS.atDeal(),
    ...freshTurn(board.current),
    ...board,
    bag: byColor((color) => setOf().dice[color] - outOfBag(position, color)),
    unseenEvents: EVENTS.filter((event) => unseen.includes(event)),
    buriedEvents: eventDeck.slice(unseen.length),
    result: null,
    secret: { eventDeck: unseen },
  };
}

const withoutZeros = (counts: ByColor<number>) =>
  Object.fromEntries(colorsIn(counts).map((color) => [color, counts[color]]));

export const theCureRecord: RecordFormat<TheCure> = {
  start: z.object({ position: positionSchema }).transform(({ position }, context) => {
    reportFaults(positionFaults(position), context);
    return toState(position);
  }),
  script: z.object({
    bag: z.array(colorSchema).default([]),
    faces: z.array(faceSchema).default([]),
    ...byColor((color) =>
      z.array(z.literal(INFECTION_FACES[color], `expected a face of a ${color} die`)).default([]),
    ),
  }),
  spelling: { key: speller(COLORS), value: speller([...ROLES, ...EVENTS, ...COLORS, ...FACES]) },
  write: (G) => ({
    position: {
      players: G.players,
      current: G.current,
      turn: G.turn,
      track: G.track,
      outbreaks: G.outbreaks,
      regions: Object.fromEntries(
        REGIONS.filter((region) => total(G.regions[region]) > 0).map((region) => [
          region,
          withoutZeros(G.regions[region]),
        ]),
      ),
      center: withoutZeros(G.center),
      cdc: withoutZeros(G.cdc),
      cured: G.cured,
      events: G.events,
      eventDeck: [...G.secret.eventDeck, ...G.buriedEvents],
      buried: G.buriedEvents.length,
      ...CARD_FIELDS.write(G),
    },
  }),
};
