import { hasTrait, type JournalEntry, type Rules, type Seat } from '../../../games/core';
import type { Missed } from '../../../ui';

/** Whoever looks away for a shorter time needs no catching up. In milliseconds. */
const SHORTEST_ABSENCE = 60_000;

export interface Visit {
  seat: Seat;
  /** `Seen.move`. Without it, the seat is taken to have seen all up to its own last move. */
  seen: number | undefined;
  /** The page has just been opened, and not only come back into sight. */
  isOpening: boolean;
  now: number;
  isBot(seat: Seat): boolean;
}

/** The moves to catch up on, if there are any. */
export function missedMoves(rules: Rules, journal: JournalEntry[], visit: Visit): Missed | null {
  const { seat, seen, isOpening, now, isBot } = visit;
  const isNews = ({ move, facts }: JournalEntry) =>
    facts.length > 0 && !hasTrait(rules, move, 'aside');
  const isOwn = (entry: JournalEntry) =>
    entry.seat === seat &&
    entry.lineup?.standInFor?.[seat] === undefined &&
    !hasTrait(rules, entry.move, 'anonymous');
  const after = seen ?? journal.filter(isNews).findLast(isOwn)?.id ?? -1;
  const unseen = journal.filter(({ id }) => id > after);
  const news = unseen.filter(isNews);
  if (news.length === 0) return null;

  // Bots begin a new game while its page is still loading, and then nobody has been away.
  const isBack = isOpening && (seen !== undefined || news.some((entry) => !isBot(entry.seat)));
  const wasLongAgo = now - (news[0].at ?? now) > SHORTEST_ABSENCE;
  return isBack || wasLongAgo ? { first: unseen[0].id, last: unseen.at(-1)!.id } : null;
}
