// This tab's place in a quick match, which a reload must not lose.
import type { QuickWish } from '../../protocol';
import { tabTexts } from '../../ui/storage';
import { readStored, writeStored } from '../../ui/stored';

export interface Place {
  ticket: string;
  wish: QuickWish;
  /** The match that the ticket led to. */
  seatedAt?: string;
  /** As in `QuickPoll`. */
  abandon?: string;
}

const KEY = 'cordon.v1.place';

export function readPlace(): Place | null {
  try {
    const place: Place = JSON.parse(tabTexts.read(KEY) ?? '');
    return place.ticket && place.wish.game ? place : null;
  } catch {
    return null;
  }
}

/** A ticket that is waiting is also stored for the whole browser, for another tab to give back. */
export function writePlace(place: Place | null): void {
  if (place && !place.seatedAt) writeStored('ticket', place.ticket);
  else if (readStored('ticket') === readPlace()?.ticket) writeStored('ticket', null);
  tabTexts.write(KEY, JSON.stringify(place));
}
