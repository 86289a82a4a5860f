import { z } from 'zod';
import { findGame, GAMES } from '../games';
import { parse } from '../games/core/schema';
import {
  InvalidRecord,
  LARGEST_RECORD_BYTES,
  MOST_RECORD_MOVES,
  RECORD_FORMAT,
  type GameRecord,
} from './format';

const envelopeSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  game: z.enum(GAMES.map((game) => game.rules.name)),
  chance: z.object({ seed: z.union([z.string(), z.number()]).default(0) }).prefault({}),
  moves: z
    .array(z.tuple([z.number(), z.string(), z.unknown().optional()]))
    .max(MOST_RECORD_MOVES)
    .default([]),
});

function check<T>(schema: z.ZodType<T>, json: unknown): T {
  const parsed = parse(schema, json);
  if (parsed.error !== undefined) throw new InvalidRecord(parsed.error);
  return parsed.value;
}

export function parseRecord(json: unknown): GameRecord {
  const { game: name, chance, moves } = check(envelopeSchema, json);
  const game = findGame(name)!;
  const start = check(game.record.start, json);
  const { chance: script } = check(z.object({ chance: game.record.script.prefault({}) }), json);
  return { game, start, script, seed: chance.seed, moves };
}

export function readRecord(bytes: Uint8Array): GameRecord {
  if (bytes.length > LARGEST_RECORD_BYTES) {
    throw new InvalidRecord(`The file is over the limit of ${LARGEST_RECORD_BYTES} bytes.`);
  }
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InvalidRecord(`The file is not JSON in UTF-8: ${(error as Error).message}.`);
  }
  return parseRecord(json);
}
