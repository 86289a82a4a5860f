import { isSay } from '../games/core';
import type { Spelling } from '../games/core/descriptor';
import { formatInEnglish } from './diagnostics';
import { InvalidRecord } from './format';

/** No id lies deeper in a record, and a file may nest without end. */
const DEEPEST = 8;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function respell(spelling: Spelling, value: unknown, field: string, depth = 0): unknown {
  if (typeof value === 'string') return spelling.value(value);
  if (!isObject(value) || depth > DEEPEST) return value;
  if (Array.isArray(value)) return value.map((item) => respell(spelling, item, field, depth + 1));
  const entries = new Map<string, unknown>();
  for (const [text, item] of Object.entries(value)) {
    const key = spelling.key(text);
    if (entries.has(key)) {
      const diagnostic = { field: field.slice(0, 60), code: 'twice', params: { item: key } };
      throw new InvalidRecord('position', formatInEnglish(diagnostic), diagnostic);
    }
    entries.set(key, respell(spelling, item, `${field}.${key}`, depth + 1));
  }
  return Object.fromEntries(entries);
}

/**
 * A copy of a record's JSON with an id in place of each name. Seeds and move names stay, and so does
 * talk, which names moves that are spelt like their cards.
 */
export function withIds(spelling: Spelling | undefined, json: unknown): unknown {
  if (!spelling || !isObject(json)) return json;
  const { position, chance, moves } = json;
  const respellMove = (move: unknown) =>
    Array.isArray(move) && move.length > 2 && !isSay({ name: move[1] })
      ? move.with(2, respell(spelling, move[2], 'moves'))
      : move;
  const hasSeed = isObject(chance) && 'seed' in chance;
  const queues = respell(spelling, chance, 'chance');
  return {
    ...json,
    position: respell(spelling, position, 'position'),
    chance: hasSeed ? { ...(queues as object), seed: chance.seed } : queues,
    moves: Array.isArray(moves) ? moves.map(respellMove) : moves,
  };
}
