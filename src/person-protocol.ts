// What the server and the browser agree on about a person: see docs/api-people.md.
import type { HeldSeat, TableInfo } from './protocol';

export const PERSON_LIMITS = {
  /** People whom one browser remembers. */
  inBrowser: 6,
  /** The tables whose seats a browser is given: unfinished ones, and the last to end. */
  running: 190,
  finished: 10,
  /** Games in one page of the history. */
  historyPage: 20,
  /** The latest games whose ids are kept, so that none is counted twice. */
  counted: 2000,
  tallies: 3000,
  attempts: 4000,
  /** Changes to the statistics in one request, and the bytes of its body. */
  changes: 100,
  statsBody: 1024 * 1024,
} as const;

export interface PersonName {
  id: string;
  /** Empty until they have given one. */
  name: string;
}

export interface PersonSeat extends HeldSeat {
  /** The seat is not held now, but may be taken: it was left in mid-game, or a rematch keeps it. */
  left?: boolean;
  /** With `left`: a rematch keeps the seat. */
  isInvited?: boolean;
}

/** `POST /api/me/visit`. */
export interface Me {
  person:
    | (PersonName & {
        /** Tells this browser's key from other keys, and does not reveal it. */
        keyID: string;
        statsRevision: number;
        seats: PersonSeat[];
      })
    | null;
  /** The other people who have used this browser. */
  others: PersonName[];
}

/** `POST /api/me/lookup`: whose a code is. */
export interface PersonSummary extends PersonName {
  tables: number;
  games: number;
}

/** The games that were played in one way. */
export interface Tally {
  game: string;
  difficulty: string;
  addOns?: string[];
  roles: string[];
  games: number;
  wins: number;
}

/** The first try at a daily challenge. */
export interface Attempt {
  date: string;
  game: string;
  id: string;
  score?: { won: boolean; turns: number; cures: number };
}

export interface Statistics {
  tallies: Tally[];
  /** The ids of the latest games, newest first. Those of cleared games come last. */
  counted: string[];
  attempts: Attempt[];
}

/** What a browser adds to its person's statistics. One `id` is applied once. */
export interface StatsChange extends Partial<Statistics> {
  id: string;
  /** Clears the tallies, and the attempts at any other date than this one. */
  clearedOn?: string;
}

/** `POST /api/me/stats` with `{ changes: StatsChange[] }`. */
export interface StatsAnswer extends Statistics {
  revision: number;
}

/** `GET /api/me/history`. */
export interface HistoryPage {
  /** Finished games, the last to end first. */
  games: { table: TableInfo; endedAt: number }[];
  /** The `after` of the next page, or `null` on the last. */
  next: string | null;
}
