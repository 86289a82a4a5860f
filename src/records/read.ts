import { z } from 'zod';
import { findGame, GAMES } from '../games';
import { ifPossibleQueue } from '../games/core/chance';
import { parse } from '../games/core/schema';
import { diagnosticOf, formatInEnglish, syntaxDiagnostic } from './diagnostics';
import {
  InvalidRecord,
  LARGEST_RECORD_BYTES,
  MOST_RECORD_MOVES,
  RECORD_FORMAT,
  type GameRecord,
  type RecordFault,
  type RecordFile,
} from './format';
import { seededChance } from './seeded-chance';
import { withIds } from './spelling';
import { unknownFieldsIn } from './warnings';

const formatSchema = z.object({ format: z.literal(RECORD_FORMAT) });
const gameSchema = z.object({ game: z.enum(GAMES.map((game) => game.rules.name)) });
const seedSchema = z.object({ seed: z.union([z.string(), z.number()]).default(0) });
const fillSchema = z.object({ position: z.object({ fillUnseen: z.boolean().default(false) }) });
const movesSchema = z.object({
  moves: z
    .array(z.tuple([z.number(), z.string(), z.unknown().optional()]))
    .max(MOST_RECORD_MOVES)
    .default([]),
});

export function parseRecord(file: unknown): GameRecord {
  let json = file;
  function check<T>(fault: RecordFault, schema: z.ZodType<T>): T {
    const parsed = parse(schema, json);
    if (parsed.error === undefined) return parsed.value;
    const diagnostic = diagnosticOf(parsed.issue);
    const message = parsed.issue.code === 'custom' ? formatInEnglish(diagnostic) : parsed.error;
    throw new InvalidRecord(fault, message, diagnostic);
  }
  const inChance = <T>(schema: z.ZodType<T>) =>
    check('chance', z.object({ chance: schema.prefault({}) })).chance;

  check('format', formatSchema);
  const game = findGame(check('game', gameSchema).game)!;
  json = withIds(game.record.spelling, file);
  const { seed } = inChance(seedSchema);
  const { moves } = check('moves', movesSchema);
  const fillsUnseen = check('position', fillSchema).position.fillUnseen;
  const start = check(
    'position',
    fillsUnseen ? game.analysis.start(seededChance(`fill ${seed}`)) : game.record.start,
  );
  const script = inChance(game.record.script);
  const { ifPossible } = inChance(z.object({ ifPossible: game.record.script.optional() }));
  for (const [queue, outcomes] of Object.entries(ifPossible ?? {})) {
    script[ifPossibleQueue(queue)] = outcomes;
  }
  const unknownFields = unknownFieldsIn((json as RecordFile).position, game);
  return { game, start, fillsUnseen, unknownFields, script, seed, moves };
}

function decodeJson(bytes: Uint8Array): unknown {
  if (bytes.length > LARGEST_RECORD_BYTES) {
    const message = `The file is over the limit of ${LARGEST_RECORD_BYTES} bytes.`;
    throw new InvalidRecord('tooLarge', message);
  }
  const text = new TextDecoder().decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    const diagnostic = syntaxDiagnostic(text);
    const where = diagnostic ? ` ${formatInEnglish(diagnostic)}` : '';
    const message = `The file is not JSON in UTF-8: ${(error as Error).message}.${where}`;
    throw new InvalidRecord('notJson', message, diagnostic);
  }
}

export const readRecord = (bytes: Uint8Array): GameRecord => parseRecord(decodeJson(bytes));
