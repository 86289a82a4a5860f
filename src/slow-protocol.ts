// What the server and the browser agree on about slow tables: see docs/api-slow.md.
import type { Seat } from './games/core';
import type { SeatProof } from './protocol';

/** A slow table's `awayMinutes`, unless it is given. */
export const SLOW_MINUTES = 3 * 24 * 60;

export interface Pause {
  /** The name of whoever asked for it. */
  by: string;
  until: number;
}

/** What everyone may know of a slow table's clocks. */
export interface SlowInfo {
  /** `null` while roles are chosen. */
  turn: number | null;
  /**
   * The people whom the game waits for, and when their time runs out. A `seat` of `null` stands for
   * the holders of untold events.
   */
  awaited: { seat: Seat | null; dueAt: number }[];
  /** The clocks stand still until it ends, and each `dueAt` allows for that. */
  pause?: Pause;
}

/** `POST /api/tables/:id/pause`, from any seated player. `/resume` and `/skip` take a `SeatProof`. */
export interface PauseRequest extends SeatProof {
  days: number;
}
