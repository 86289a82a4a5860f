// One file with all of a browser's saves: see docs/your-data.md.
import * as z from 'zod/mini';
import { importSaveText, readSaveText, saveIds } from './save-store';

const FORMAT = 1;
/** More than a browser's storage holds. */
export const SAVE_FILE_LIMITS = { bytes: 20_000_000, saves: 2000 };

const entrySchema = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,80}$/)),
  /** A damaged save is kept as its text, for somebody to repair. */
  save: z.union([z.string(), z.looseObject({})]),
});
const fileSchema = z.object({ format: z.literal(FORMAT), saves: z.array(entrySchema) });
const playSchema = z.looseObject({ moves: z.array(z.unknown()), savedAt: z.number() });

export class UnreadableSaveFile extends Error {
  constructor(readonly fault: 'tooLarge' | 'unknown' | 'newer') {
    super(`The file of saves is refused as ${fault}.`);
  }
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return z.looseObject({}).parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function exportSaves(): string {
  const saves = saveIds().map((id) => {
    const text = readSaveText(id)!;
    return { id, save: parseObject(text) ?? text };
  });
  return JSON.stringify({ format: FORMAT, saves });
}

/** Whether `later` is the game of `earlier`, at the same move or further on. */
function continues(later: string, earlier: string): boolean {
  const [a, b] = [later, earlier].map((text) => playSchema.safeParse(parseObject(text)).data);
  if (!a || !b) return later === earlier;
  const start = a.moves.slice(0, b.moves.length);
  return a.seed === b.seed && JSON.stringify(start) === JSON.stringify(b.moves);
}

/** Nothing is overwritten but an earlier state of the same game. Any other is kept beside it. */
function importSave(id: string, text: string): 'added' | 'known' | 'full' {
  for (let copy = 1; ; copy++) {
    const place = copy === 1 ? id : `${id}-${copy}`;
    const present = readSaveText(place);
    if (present !== null && continues(present, text)) return 'known';
    if (present === null || continues(text, present)) {
      return importSaveText(place, text) ? 'added' : 'full';
    }
  }
}

/** Throws `UnreadableSaveFile`, and then imports nothing. A save is checked when it is opened. */
export function importSaves(bytes: Uint8Array) {
  if (bytes.length > SAVE_FILE_LIMITS.bytes) throw new UnreadableSaveFile('tooLarge');
  const json = parseObject(new TextDecoder().decode(bytes));
  if (Number(json?.format) > FORMAT) throw new UnreadableSaveFile('newer');
  const file = fileSchema.safeParse(json).data;
  if (!file) throw new UnreadableSaveFile('unknown');
  if (file.saves.length > SAVE_FILE_LIMITS.saves) throw new UnreadableSaveFile('tooLarge');
  const counts = { added: 0, known: 0, full: 0 };
  for (const { id, save } of file.saves) {
    counts[importSave(id, typeof save === 'string' ? save : JSON.stringify(save))]++;
  }
  return counts;
}
