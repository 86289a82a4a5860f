import { z } from 'zod';
import { pileOf, playerSchema, positionSchema } from '../record';
import {
  CARD_FIELDS,
  cardSchema,
  CITIES,
  citySchema,
  HOME,
  infectionCardSchema,
  isCity,
  isEvent,
  isStrainCard,
  numbersOf,
  ROLES,
  SEATS,
  setOf,
  type CardFields,
  type DeckCard,
  type View,
} from '../rules';
import { EPIDEMIC_COUNTS, ruleFields } from '../rules/options';
import { epidemicsInGame } from './piles';

/** One event removes an infection card, and it can be stored and played again. */
export const MOST_INFECTIONS_REMOVED = 2;

/** What a position says of the infection deck when the rest is filled in. */
export const knownInfections = {
  infectionLayers: pileOf(pileOf(infectionCardSchema)),
  infectionRemoved: pileOf(citySchema),
};

const { consent, ...setFields } = ruleFields;

export const setupSchema = z.object({
  game: z.literal('pandemic'),
  rules: z.object({ ...setFields, epidemics: z.literal(EPIDEMIC_COUNTS) }),
  position: positionSchema
    .omit({ turn: true, playerDeck: true, infectionDeck: true, playerPiles: true })
    .extend({
      // Too many cards or stations are a problem to point at, and no fault of form.
      players: z
        .array(
          playerSchema.omit({ told: true, trusting: true }).extend({ hand: pileOf(cardSchema) }),
        )
        .min(SEATS.min)
        .max(SEATS.max),
      stations: z.array(citySchema).max(CITIES.length).default([HOME]),
      ...knownInfections,
    })
    .extend(CARD_FIELDS.schemas),
});

/** The position also has those of the cards' fields that have a schema. */
export type PandemicSetup = z.output<typeof setupSchema> & { position: Partial<CardFields> };

export const blank = (): PandemicSetup =>
  setupSchema.parse({
    game: 'pandemic',
    rules: { epidemics: EPIDEMIC_COUNTS[0] },
    position: { players: ROLES.slice(0, SEATS.min).map((role) => ({ role, city: HOME })) },
  });

/** Tells a card that the table saw go from one that a made-up record merely lists nowhere. */
function leftInPlay(view: View, card: DeckCard): boolean {
  if (isStrainCard(card)) return !view.strainEffects.includes(card);
  if (!isEvent(card)) return !isCity(card);
  const mayStore = view.players.some((player) => numbersOf(player).storedEvents > 0);
  return mayStore || setOf(view.rules).eventsPerPlayer !== undefined;
}

export function setupOf(view: View): PandemicSetup | null {
  if (view.step !== 'actions' || view.players.some(({ unseen }) => unseen > 0)) return null;
  const inGame = [...view.infectionLayers.flat(), ...view.infectionDiscard];
  const gone = CITIES.filter((city) => !inGame.includes(city));
  const epidemics = EPIDEMIC_COUNTS.find((count) => count >= epidemicsInGame(view));
  return setupSchema.parse({
    game: 'pandemic',
    rules: { ...view.rules, epidemics: epidemics ?? EPIDEMIC_COUNTS.at(-1) },
    position: {
      ...view,
      removed: view.removed.filter((card) => leftInPlay(view, card)),
      infectionLayers: view.infectionLayers.slice(0, -1),
      infectionRemoved: gone.length <= MOST_INFECTIONS_REMOVED ? gone : [],
    },
  });
}
