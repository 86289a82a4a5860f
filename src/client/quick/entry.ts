// This tab's entry in a quick match, which a reload must not lose.
import * as z from 'zod/mini';
import type { QuickWish } from '../../quick-protocol';
import { sessionStore } from '../../ui/storage';
import { Stored } from '../../ui/stored';

export interface QueueEntry {
  ticket: string;
  wish: QuickWish;
  /** The match that the ticket led to. */
  seatedAt?: string;
  /** As in `QuickPoll`. */
  abandon?: string;
}

const entrySchema = z.object({
  ticket: z.string(),
  wish: z.object({
    game: z.string(),
    numPlayers: z.number(),
    options: z.record(z.string(), z.unknown()),
  }),
  seatedAt: z.optional(z.string()),
  abandon: z.optional(z.string()),
});

const storedEntry = new Stored<QueueEntry | null>('place', entrySchema, null, sessionStore);

/** The ticket that any tab of this browser is waiting with, for another tab to cancel. */
export const storedTicket = new Stored<string | null>('ticket', z.string(), null);

export const readEntry = () => storedEntry.read();

export function writeEntry(entry: QueueEntry | null): void {
  if (entry && !entry.seatedAt) storedTicket.write(entry.ticket);
  else if (storedTicket.read() === readEntry()?.ticket) storedTicket.write(null);
  storedEntry.write(entry);
}
