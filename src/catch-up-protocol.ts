// What the server and the browser agree on about catching up: see docs/api-tables.md.
import type { SeatProof } from './protocol';

/** How far the holder of a seat has followed its table, on any device. */
export interface Seen {
  /** Every move that was made on this state or an earlier one. */
  move?: number;
  /** The `position` of the last line read. */
  chat?: number;
}

/** `POST /api/tables/:id/seen`. A mark only ever moves forward. */
export type SeenRequest = SeatProof & Seen;

/** `POST /api/tables/:id/past`. It answers with `{ view }`: what the seat saw of that state. */
export interface PastRequest extends SeatProof {
  stateID: number;
}
