// What the commands that read records share.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Diagnostic } from '../games/core/faults';
import { printable } from '../games/core/printable';
import { formatInEnglish, InvalidRecord, LARGEST_RECORD_BYTES } from '../records';

export const EXIT = { played: 0, refused: 1, invalid: 2 };

export async function readFile(path: string): Promise<Uint8Array> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return await buffer(createReadStream(path, { end: LARGEST_RECORD_BYTES }));
  } catch (error) {
    throw new InvalidRecord('unreadable', `The file cannot be read: ${(error as Error).message}.`);
  }
}

export function warnOf(path: string, warnings: Diagnostic[]): void {
  for (const warning of warnings) {
    console.error(printable(`Warning: ${path}: ${formatInEnglish(warning)}`));
  }
}
