// The lines between the arena and an outside agent: see docs/agents.md.
import { z } from 'zod';
import { seatSchema } from '../../../src/games/core/schema';
import { BOT_LEVELS } from '../../types';

const PREFIX = 'exec:';
export const LONGEST_LINE = 100_000;
const MOST_BUDGET = 10_000;

export const isAgent = (bot: string): boolean => bot.startsWith(PREFIX);
export const commandOf = (bot: string): string => bot.slice(PREFIX.length).trim();

/** Programs often write `null` for a field that they leave out. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

const view = z.looseObject({}).describe('As in <game>-view.schema.json');
const moves = z.array(
  z.looseObject({ name: z.string() }).describe('As in <game>-move.schema.json'),
);
const number = z.int().min(1).describe('Of the game, from 1');
const seed = z.int().min(0);
const budget = z.int().min(1);
const askedBudget = optional(budget.max(MOST_BUDGET));

export const arenaLineSchema = z.discriminatedUnion('type', [
  z
    .object({
      type: z.literal('decide'),
      game: z.string(),
      number,
      seat: seatSchema,
      seed,
      budget: budget.optional(),
      view,
      legalMoves: moves,
    })
    .describe('The game waits for the seat'),
  z.object({ type: z.literal('advice'), moves }).describe('The answer to consult'),
  z
    .object({
      type: z.literal('simulation'),
      seat: seatSchema.nullable().describe('Whom the world waits for, or null at its end'),
      view,
      legalMoves: moves,
      refused: z.object({ index: z.int().min(0), reason: z.string() }).nullable(),
    })
    .describe('The answer to simulate'),
  z
    .object({
      type: z.literal('end'),
      game: z.string(),
      number,
      seat: seatSchema,
      result: z.object({ won: z.boolean(), reason: z.string() }),
      view,
    })
    .describe('The game is over. This line takes no answer'),
]);

export const agentLineSchema = z.discriminatedUnion(
  'type',
  [
    z
      .strictObject({ type: z.literal('play'), moves: moves.min(1) })
      .describe('Ends the decision with a move, or a plan of several'),
    z
      .strictObject({ type: z.literal('consult'), seed: optional(seed), budget: askedBudget })
      .describe('Asks what the expert would play'),
    z
      .strictObject({
        type: z.literal('simulate'),
        seed: optional(seed).describe('Samples a new world. Without it, the last one goes on'),
        moves: optional(moves),
        playout: optional(z.enum([...BOT_LEVELS, 'random'])).describe('Who then plays to the end'),
        budget: askedBudget,
      })
      .describe('Plays in a world that looks like the view, with all that is hidden drawn anew'),
  ],
  'expected an object whose type is "play", "consult" or "simulate"',
);

export type AgentLine = z.infer<typeof agentLineSchema>;
