import { z } from 'zod';
import { BOT_LEVELS } from '../../bots/types';
import { seatSchema } from '../games/core/schema';
import { hasControls, isVisible, onOneLine } from '../names';
import { LIMITS } from '../protocol';
import { clip, TEXT_LIMITS, type TextLimit } from '../text-limits';

const DEEPEST_NESTING = 8;

const isShallow = (value: unknown, levels = DEEPEST_NESTING): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1)));

function checkLength(text: string, limit: TextLimit, context: z.RefinementCtx): void {
  if (clip(text, limit) === text) return;
  const fitsButForBytes = clip(text, { ...limit, bytes: Infinity }) === text;
  context.addIssue(
    fitsButForBytes
      ? `larger than ${limit.bytes} bytes`
      : `longer than ${limit.characters} characters`,
  );
}

/** A client's own JSON, which we only keep or pass on. Depth comes first: the rest recurse. */
export const smallJson = (limit: TextLimit) =>
  z
    .unknown()
    .refine((value) => isShallow(value), `nested more than ${DEEPEST_NESTING} deep`)
    .pipe(z.json())
    .superRefine((value, context) =>
      checkLength(typeof value === 'string' ? value : JSON.stringify(value), limit, context),
    );

export const playerName = z
  .string()
  .overwrite(onOneLine)
  .refine(isVisible, 'a name needs a letter, digit or symbol that others can see')
  .refine((name) => !hasControls(name), 'this name has a hidden control character, so type it anew')
  .superRefine((name, context) => checkLength(name, TEXT_LIMITS.name, context));

export const playerID = z.union([z.string(), z.int()], 'expected a seat number').transform(String);

/** Missing credentials are wrong ones, and get the same answer. */
export const credentials = z.string().catch('');

export const seatProof = z.object({ playerID, credentials });

/** A `level` of `null` takes the bot out. */
export const botChoice = z.object({ seat: seatSchema, level: z.enum(BOT_LEVELS).nullable() });

/** Where a list of tables goes on. */
export const cursor = z
  .string()
  .regex(/^\d{1,15}-\w+$/, 'expected the `next` of a page')
  .transform((text) => text.split('-'))
  .transform(([createdAt, matchID]) => ({ createdAt: Number(createdAt), matchID }));

export const claims = z.object({
  seats: z.array(z.object({ matchID: z.string(), credentials })).max(LIMITS.page),
});
