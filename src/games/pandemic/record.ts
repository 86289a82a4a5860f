import { z } from 'zod';
import type { RecordFormat } from '../core';
import { reportFaults } from '../core/faults';
import { oneOf, seatSchema } from '../core/schema';
import { positionFaults } from './position-faults';
import {
  CARDS,
  cardSchema,
  CITIES,
  citySchema,
  colorSchema,
  CUBES_PER_CITY,
  cubesOnBoard,
  EDITIONS,
  EPIDEMIC,
  eventSchema,
  FATAL_OUTBREAK,
  highest,
  HOME,
  ROLES,
  SEATS,
  numbersOf,
  playerCardsOf,
  setOf,
  type Pandemic,
  type State,
} from './rules';
import { setCubes } from './rules/changes';
import { asLayers } from './rules/decks';
import { CARD_FIELDS, freshTurn } from './rules/fields';
import { consentSchema, editionSchema } from './rules/setup';

const LARGEST_PILE = 100;
const MOST_STATIONS = Math.max(...EDITIONS.map((edition) => setOf({ edition }).stations));

const pileOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(LARGEST_PILE).default([]);
const deckCardSchema = oneOf([...CARDS, EPIDEMIC], 'a city, event or epidemic card');
const count = z.int().min(0);

const playerSchema = z.object({
  role: oneOf(ROLES, 'a role'),
  city: citySchema,
  hand: z.array(cardSchema).max(highest('handLimit')).default([]),
  stored: eventSchema.nullable().default(null),
  told: pileOf(cardSchema),
  trusting: z.boolean().default(false),
});

const positionSchema = z.object({
  players: z.array(playerSchema).min(SEATS.min).max(SEATS.max),
  current: seatSchema.default(0),
  turn: z.int().min(1).default(1),
  actionsLeft: count.max(highest('actions')).optional(),
  cubes: z
    .partialRecord(citySchema, z.partialRecord(colorSchema, count.max(CUBES_PER_CITY)))
    .default({}),
  stations: z.array(citySchema).max(MOST_STATIONS).default([HOME]),
  cures: z.partialRecord(colorSchema, z.enum(['cured', 'eradicated'])).default({}),
  outbreaks: count.max(FATAL_OUTBREAK - 1).default(0),
  epidemics: count.max(LARGEST_PILE).default(0),
  playerDeck: pileOf(deckCardSchema),
  infectionDeck: pileOf(citySchema),
  playerDiscard: pileOf(deckCardSchema),
  infectionDiscard: pileOf(citySchema),
  playerPiles: z.array(z.object({ size: z.int().min(1), epidemics: count })).optional(),
  infectionLayers: z.array(z.array(citySchema).min(1)).optional(),
});

const startSchema = z.object({
  rules: z
    .object({
      edition: editionSchema,
      openHands: z.boolean().default(true),
      consent: consentSchema,
    })
    .prefault({}),
  position: positionSchema.extend(CARD_FIELDS.schemas),
});
export type RecordStart = z.output<typeof startSchema>;

function toState({ rules, position }: RecordStart): State {
  const { playerDeck, infectionDeck, playerPiles, infectionLayers, ...board } = position;
  const held = board.players.flatMap(({ hand, stored }) => [...hand, stored]);
  const listed = [...held, ...playerDeck, ...board.playerDiscard];
  const epidemics = playerDeck.filter((card) => card === EPIDEMIC).length;
  const G: State = {
    ...CARD_FIELDS.atDeal(),
    ...freshTurn(board.current),
    ...board,
    actionsLeft: board.actionsLeft ?? numbersOf(board.players[board.current]).actions,
    rules,
    players: board.players.map((player) => ({ ...player, unseen: 0 })),
    cubes: {},
    cures: {},
    removed: playerCardsOf(rules).filter((card) => !listed.includes(card)),
    // Unless the record says more, the table knows what each deck holds and nothing of its order.
    playerPiles: playerPiles ?? (playerDeck.length ? [{ size: playerDeck.length, epidemics }] : []),
    infectionLayers: (infectionLayers ?? [infectionDeck]).flatMap(asLayers),
    result: null,
    secret: { playerDeck, infectionDeck },
  };
  for (const color of setOf(rules).colors) {
    for (const city of CITIES) setCubes(G, city, color, board.cubes[city]?.[color] ?? 0);
    if (board.cures[color]) G.cures[color] = cubesOnBoard(G, color) > 0 ? 'cured' : 'eradicated';
  }
  return G;
}

export const pandemicRecord: RecordFormat<Pandemic> = {
  start: startSchema.transform((start, context) => {
    reportFaults(positionFaults(start), context);
    return context.issues.length > 0 ? z.NEVER : toState(start);
  }),
  script: z.object({ intensify: z.array(z.array(citySchema).max(LARGEST_PILE)).default([]) }),
  write: (G) => ({
    rules: G.rules,
    position: {
      players: G.players.map(({ unseen, ...player }) => player),
      current: G.current,
      turn: G.turn,
      actionsLeft: G.actionsLeft,
      cubes: G.cubes,
      stations: G.stations,
      cures: G.cures,
      outbreaks: G.outbreaks,
      epidemics: G.epidemics,
      ...CARD_FIELDS.write(G),
      playerDeck: G.secret.playerDeck,
      infectionDeck: G.secret.infectionDeck,
      playerDiscard: G.playerDiscard,
      infectionDiscard: G.infectionDiscard,
      playerPiles: G.playerPiles,
      infectionLayers: G.infectionLayers,
    },
  }),
};
