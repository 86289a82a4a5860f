// Turns a save back into a match, by playing its moves again.
import * as z from 'zod/mini';
import { BOT_LEVELS } from '../../../bots/types';
import { findGame, GAMES } from '../../games';
import {
  validateMove,
  Match,
  parseSetup,
  type GameDescriptor,
  type Script,
} from '../../games/core';
import { ImpossibleChance } from '../../games/core/chance';
import type { Diagnostic } from '../../games/core/faults';
import { parse } from '../../games/core/schema';
import {
  diagnosticOf,
  InvalidRecord,
  MOST_RECORD_MOVES,
  parseRecord,
  type GameRecord,
  type RecordedMove,
  type RecordFile,
} from '../../records';
import { parseEnvelope, SAVE_FORMAT, UnreadableSave, type Save } from './save';

export const localSeatSchema = z.object({
  name: z.optional(z.string()),
  bot: z.optional(z.enum(BOT_LEVELS)),
});

const moveSchema = z.tuple([z.number(), z.string(), z.optional(z.unknown())]);
const settingsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const saveSchema: z.ZodMiniType<Save> = z.object({
  format: z.literal(SAVE_FORMAT),
  game: z.enum(GAMES.map((game) => game.rules.name)),
  seats: z.array(localSeatSchema),
  solo: z.optional(z.boolean()),
  setupData: z.optional(z.record(z.string(), z.unknown())),
  seed: z.union([z.string(), z.number()]),
  record: z.optional(z.custom<RecordFile>()),
  daily: z.optional(z.string()),
  moves: z.array(moveSchema).check(z.maxLength(MOST_RECORD_MOVES)),
  settings: z.optional(z.record(z.string(), settingsSchema)),
  savedAt: z.number(),
  outcome: z.nullable(z.object({ won: z.boolean(), reason: z.string() })),
});

export interface Restored {
  /** The save as it was stored. */
  text: string | null;
  save: Save;
  descriptor: GameDescriptor;
  match: Match;
}

const damaged = (detail: string, diagnostic?: Diagnostic) =>
  new UnreadableSave('damaged', detail, diagnostic);

function playAll(match: Match, moves: RecordedMove[], field: string): Match {
  for (const [index, [seat, name, args]] of moves.entries()) {
    const verdict = validateMove(match.rules, match.state.G, seat, name, args);
    if (verdict.refusal) {
      const diagnostic = { field: `${field}[${index}]`, code: 'illegal' };
      throw damaged(`${diagnostic.field}: ${verdict.refusal.code}.`, diagnostic);
    }
    match.play(seat, verdict.move);
  }
  return match;
}

function fromDeal({ rules }: GameDescriptor, { seats, setupData, seed }: Save): Match {
  const { error } = parseSetup(rules, seats.length, setupData);
  if (error) throw damaged(error, { field: 'setupData', code: 'unfit' });
  return new Match(rules, { seats: seats.length, setupData, seed });
}

/** A record cut short lists chance beyond its last move, which other play could make impossible. */
function chanceUsedIn({ game, moves, ...overrides }: GameRecord): Script {
  const used: Script = {};
  const onChance = (queue: string, outcome: unknown) => (used[queue] ??= []).push(outcome);
  playAll(new Match(game.rules, { ...overrides, onChance }), moves, 'record.moves');
  return used;
}

function fromRecord(descriptor: GameDescriptor, { record: file, seats, seed }: Save): Match {
  const record = parseRecord(file);
  const { game, start, moves } = record;
  if (game !== descriptor || start.players.length !== seats.length) {
    throw damaged('record: it is of another game, or another number of seats.', {
      field: 'record',
      code: 'unfit',
    });
  }
  const script = moves.length > 0 ? chanceUsedIn(record) : record.script;
  return playAll(new Match(game.rules, { start, script, seed }), moves, 'record.moves');
}

/** Throws `UnreadableSave`. */
export function restore(text: string | null): Restored {
  const parsed = parse(saveSchema, parseEnvelope(text));
  if (parsed.error !== undefined) throw damaged(parsed.error, diagnosticOf(parsed.issue));
  const save = parsed.value;
  const descriptor = findGame(save.game)!;
  try {
    const begun = (save.record === undefined ? fromDeal : fromRecord)(descriptor, save);
    return { text, save, descriptor, match: playAll(begun, save.moves, 'moves') };
  } catch (error) {
    const isRecords = error instanceof InvalidRecord || error instanceof ImpossibleChance;
    if (!isRecords) throw error;
    const diagnostic = error instanceof InvalidRecord ? error.flaw : error.diagnostic;
    throw damaged(`record: ${error.message}`, diagnostic);
  }
}
