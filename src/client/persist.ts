// Asks the browser not to clear this site's storage when it runs short of room.
import * as z from 'zod/mini';
import { Stored } from '../ui/stored';

/** Firefox shows a prompt. Other browsers decide by themselves, and may agree at a later time. */
const ASK_EVERY = 30 * 24 * 60 * 60_000;

const storedAskedAt = new Stored('persistAskedAt', z.number(), 0);

/** For the moment at which somebody begins what they would hate to lose. Plain HTTP cannot ask. */
export function askToPersist(): void {
  if (Date.now() < storedAskedAt.read() + ASK_EVERY) return;
  storedAskedAt.write(Date.now());
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
