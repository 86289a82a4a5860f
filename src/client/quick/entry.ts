// This tab's entry in a quick match, which a reload must not lose.
import type { QuickWish } from '../../protocol';
import { tabTexts } from '../../ui/storage';
import { readStored, writeStored } from '../../ui/stored';

export interface QueueEntry {
  ticket: string;
  wish: QuickWish;
  /** The match that the ticket led to. */
  seatedAt?: string;
  /** As in `QuickPoll`. */
  abandon?: string;
}

const KEY = 'cordon.v1.place';

export function readEntry(): QueueEntry | null {
  try {
    const entry: QueueEntry = JSON.parse(tabTexts.read(KEY) ?? '');
    return entry.ticket && entry.wish.game ? entry : null;
  } catch {
    return null;
  }
}

/** A ticket that is waiting is also stored for the whole browser, for another tab to give back. */
export function writeEntry(entry: QueueEntry | null): void {
  if (entry && !entry.seatedAt) writeStored('ticket', entry.ticket);
  else if (readStored('ticket') === readEntry()?.ticket) writeStored('ticket', null);
  tabTexts.write(KEY, JSON.stringify(entry));
}
