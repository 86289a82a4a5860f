import type { GameDescriptor, GameTypes, Script, Seat } from '../games/core';

export const RECORD_FORMAT = 1;
export const LARGEST_RECORD_BYTES = 1_000_000;
export const MOST_RECORD_MOVES = 10_000;

export type RecordedMove = [seat: Seat, name: string, args?: unknown];

/** A record as it stands in a file: see docs/records.md. */
export interface RecordFile {
  format: typeof RECORD_FORMAT;
  game: string;
  rules?: object;
  position: object;
  chance: Script;
  moves: RecordedMove[];
}

/** A record that has been checked. */
export interface GameRecord {
  game: GameDescriptor;
  start: GameTypes['state'];
  script: Script;
  seed: string | number;
  moves: RecordedMove[];
}

/** The message names the field and the value at fault. */
export class InvalidRecord extends Error {}
