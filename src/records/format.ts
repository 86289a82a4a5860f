import type { GameDescriptor, GameTypes, Outcome, Script, Seat } from '../games/core';
import type { Diagnostic } from '../games/core/faults';

export const RECORD_FORMAT = 1;
/** Both leave room for the longest match that `whyPastLimit` allows. */
export const LARGEST_RECORD_BYTES = 10_000_000;
export const MOST_RECORD_MOVES = 30_000;

export type RecordedMove = [seat: Seat, name: string, args?: unknown];

/** A record as it stands in a file: see docs/records.md. */
export interface RecordFile<Chance = object> {
  format: typeof RECORD_FORMAT;
  game: string;
  rules?: object;
  position: object;
  /** The queues, and perhaps `seed` and `ifPossible`. */
  chance: Chance;
  moves: RecordedMove[];
  /** How the game ended, if it has. It is for other programs: reading a record ignores it. */
  result?: Outcome;
}

/** A record that has been checked. */
export interface GameRecord {
  game: GameDescriptor;
  start: GameTypes['state'];
  /** The cards that the position lists nowhere were shuffled into the decks. */
  fillsUnseen: boolean;
  /** The position's fields that mean nothing, and so may be misspelt. */
  unknownFields: string[];
  script: Script;
  seed: string | number;
  moves: RecordedMove[];
}

/** The kinds of cause, by which a page can say one in the player's language. */
export type RecordFault =
  'unreadable' | 'tooLarge' | 'notJson' | 'format' | 'game' | 'moves' | 'position' | 'chance';

/** The message names the field and the value at fault, in English, and `flaw` does so as data. */
export class InvalidRecord extends Error {
  constructor(
    readonly fault: RecordFault,
    message: string,
    /** The package exports this class, so the field keeps its released name. */
    readonly flaw?: Diagnostic,
  ) {
    super(message);
  }
}
