import { z } from 'zod';
import type { RecordFormat } from '../core';
import { reportFaults } from '../core/faults';
import { oneOf, seatSchema } from '../core/schema';
import { expansionFaults, refuseBeyondEdition } from './expansion-faults';
import { positionFaults, stateFaults } from './position-faults';
import {
  CARDS,
  cardSchema,
  CITIES,
  cityColorSchema,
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
  infectionCardSchema,
  isEpidemic,
  isEvent,
  isStrainCard,
  MOST_ACTIONS,
  MUTATION_CARDS,
  roleSchema,
  SEATS,
  numbersOf,
  playerCardsOf,
  setOf,
  STRAIN_CARDS,
  type CardFields,
  type DeckCard,
  type Pandemic,
  type State,
} from './rules';
import { setCubes } from './rules/cubes';
import { asLayers } from './rules/decks';
import { CARD_FIELDS, cardFieldsOf, freshTurn } from './rules/fields';
import { ruleFields, withoutUnusedExpansions } from './rules/options';
import { spelling } from './spelling';

const LARGEST_PILE = 100;
const MOST_STATIONS = Math.max(...EDITIONS.map((edition) => setOf({ edition }).stations));

export const pileOf = <Item extends z.ZodType>(item: Item) =>
  z.array(item).max(LARGEST_PILE).default([]);
const deckCardSchema = oneOf(
  [...CARDS, EPIDEMIC, ...STRAIN_CARDS, ...MUTATION_CARDS],
  'a city, event or epidemic card',
);
const count = z.int().min(0);

export const playerSchema = z.object({
  role: roleSchema,
  city: citySchema,
  hand: z.array(cardSchema).max(highest('handLimit')).default([]),
  stored: eventSchema.nullable().default(null),
  lent: z.array(eventSchema).max(LARGEST_PILE).optional(),
  specimens: z.partialRecord(colorSchema, count).optional(),
  told: pileOf(cardSchema),
  trusting: z.boolean().default(false),
});

export const positionSchema = z.object({
  players: z.array(playerSchema).min(SEATS.min).max(SEATS.max),
  current: seatSchema.default(0),
  turn: z.int().min(1).default(1),
  actionsLeft: count.max(MOST_ACTIONS).optional(),
  cubes: z
    .partialRecord(citySchema, z.partialRecord(colorSchema, count.max(CUBES_PER_CITY)))
    .default({}),
  stations: z.array(citySchema).max(MOST_STATIONS).default([HOME]),
  cures: z.partialRecord(colorSchema, z.enum(['cured', 'eradicated'])).default({}),
  outbreaks: count.max(FATAL_OUTBREAK - 1).default(0),
  epidemics: count.max(LARGEST_PILE).default(0),
  playerDeck: pileOf(deckCardSchema),
  infectionDeck: pileOf(infectionCardSchema),
  playerDiscard: pileOf(deckCardSchema),
  infectionDiscard: pileOf(infectionCardSchema),
  removed: pileOf(deckCardSchema),
  playerPiles: z.array(z.object({ size: z.int().min(1), epidemics: count })).optional(),
  infectionLayers: z.array(z.array(infectionCardSchema).min(1)).optional(),
});

export const tableRulesSchema = z.object({ ...ruleFields, openHands: z.boolean().default(true) });

export const startSchema = z.object({
  rules: tableRulesSchema
    .superRefine(refuseBeyondEdition)
    .transform(withoutUnusedExpansions)
    .prefault({}),
  position: positionSchema.extend(CARD_FIELDS.schemas),
});
/** The position also has those of the cards' fields that have a schema. */
export type RecordStart = z.output<typeof startSchema> & { position: Partial<CardFields> };

/**
 * A card that a record lists nowhere is out of the game. The table knows that, unless it is one of
 * those that a deal leaves out unseen.
 */
function cardsOutOfGame({ rules, position }: RecordStart) {
  const { eventsPerPlayer, mutationCards } = setOf(rules);
  const held = position.players.flatMap(({ hand, stored }) => [...hand, stored]);
  const gone = [...position.removed, ...(position.strainEffects ?? [])];
  const listed = [...held, ...position.playerDeck, ...position.playerDiscard, ...gone];
  const unlisted = [...playerCardsOf(rules), ...mutationCards].filter(
    (card) => !listed.includes(card),
  );
  const leftOut: DeckCard[] = eventsPerPlayer ? unlisted.filter(isEvent) : [];
  return {
    removed: [...gone, ...unlisted.filter((card) => !leftOut.includes(card))],
    eventsLeftOut: leftOut.length,
  };
}

/** The cards of `removed` that `cardsOutOfGame` would not work out. */
function removedInSight({ rules, removed, strainEffects }: State): DeckCard[] {
  return removed.filter((card) =>
    isStrainCard(card)
      ? !strainEffects.includes(card)
      : isEvent(card) && setOf(rules).eventsPerPlayer,
  );
}

export function toState(start: RecordStart): State {
  const { rules, position } = start;
  const { playerDeck, infectionDeck, playerPiles, infectionLayers, ...board } = position;
  const epidemics = playerDeck.filter(isEpidemic).length;
  const G: State = {
    ...CARD_FIELDS.atDeal(),
    ...freshTurn(board.current),
    ...board,
    actionsLeft: board.actionsLeft ?? numbersOf(board.players[board.current]).actions,
    rules,
    players: board.players.map((player) => ({ ...player, unseen: 0 })),
    cubes: {},
    cures: {},
    ...cardsOutOfGame(start),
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
    reportFaults(expansionFaults(start), context);
    reportFaults(positionFaults(start), context);
    if (context.issues.length > 0) return z.NEVER;
    const G = toState(start);
    reportFaults(stateFaults(G), context);
    return G;
  }),
  script: z.object({
    intensify: z.array(z.array(infectionCardSchema).max(LARGEST_PILE)).default([]),
    strain: z.array(cityColorSchema).default([]),
  }),
  spelling,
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
      ...cardFieldsOf(G.rules).write(G),
      playerDeck: G.secret.playerDeck,
      infectionDeck: G.secret.infectionDeck,
      playerDiscard: G.playerDiscard,
      infectionDiscard: G.infectionDiscard,
      ...(removedInSight(G).length > 0 && { removed: removedInSight(G) }),
      playerPiles: G.playerPiles,
      infectionLayers: G.infectionLayers,
    },
  }),
};
