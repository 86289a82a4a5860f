import { z } from 'zod';
import { BOT_LEVELS } from '../../bots/types';
import { seatSchema } from '../games/core/schema';
import { LIMITS } from '../protocol';

const DEEPEST_NESTING = 8;

const isShallow = (value: unknown, levels = DEEPEST_NESTING): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1)));

const lengthOf = (value: unknown) =>
  (typeof value === 'string' ? value : JSON.stringify(value)).length;

/** A client's own JSON, which we only keep or pass on. Depth comes first: the rest recurse. */
export const smallJson = (longest: number) =>
  z
    .unknown()
    .refine((value) => isShallow(value), `nested more than ${DEEPEST_NESTING} deep`)
    .pipe(z.json())
    .refine((value) => lengthOf(value) <= longest, `longer than ${longest} characters`);

export const playerName = z
  .string()
  .trim()
  .max(LIMITS.name)
  .regex(/[^\p{Z}\p{C}]/u, 'expected a name')
  .regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u, 'expected no control characters');

export const playerID = z.union([z.string(), z.int()], 'expected a seat number').transform(String);

/** Missing credentials are wrong ones, and get the same answer. */
export const credentials = z.string().catch('');

export const seatProof = z.object({ playerID, credentials });

/** A `level` of `null` takes the bot out. */
export const botChoice = z.object({ seat: seatSchema, level: z.enum(BOT_LEVELS).nullable() });
