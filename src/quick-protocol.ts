// What the server and the browser agree on about quick match: see docs/api-tables.md.
import type { HeldSeat } from './protocol';

/** People are matched with those who wish for the very same. */
export interface QuickWish {
  game: string;
  numPlayers: number;
  options: Record<string, unknown>;
}

export interface QuickQueue extends QuickWish {
  waiting: string[];
}

/** `GET /api/quick`. */
export interface QuickQueues {
  queues: QuickQueue[];
}

export interface QuickWaiting {
  /** The names of those who would share the table, and which of them is the ticket's. */
  waiting: string[];
  you: number;
  /** Milliseconds until bots take the other seats. */
  botsIn: number;
}

/** `POST /api/quick/poll`. */
export interface QuickPoll {
  ticket: string;
  /** Asks for bots at once. */
  fill?: boolean;
  /** The match that this ticket was seated at. Returns up that seat, for its old place in line. */
  abandon?: string;
}

/** `POST /api/quick` with a `QuickWish` and a `playerName`, and then `POST /api/quick/poll`. */
export type QuickStatus = { ticket: string } & (QuickWaiting | { seat: HeldSeat });
