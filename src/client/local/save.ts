// The stored form of a local game: see docs/browser-storage.md. The home page loads this.
import type { BotLevel } from '../../../bots/types';
import type { Outcome, Seat } from '../../games/core';
import type { SeatSettings } from '../../protocol';
import type { Diagnostic } from '../../games/core/faults';
import type { RecordedMove, RecordFile } from '../../records/format';

export const SAVE_FORMAT = 1;

export interface LocalSeat {
  /** A seat with no name is given one when it is shown. */
  name?: string;
  /** Absent for a person. */
  bot?: BotLevel;
}

export const peopleIn = (seats: LocalSeat[]): Seat[] =>
  seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));

export interface LocalGame {
  game: string;
  seats: LocalSeat[];
  /** One person runs every seat that is not a bot's. */
  solo?: boolean;
  /** As for an online table. With neither `roles` nor `randomRoles`, the people choose roles. */
  setupData?: Record<string, unknown>;
  /** Decides the deal and all later chance, as it does for a `Match`. */
  seed?: string | number;
  /** Takes the place of a deal. Play carries on from its last move, with chance from `seed`. */
  record?: RecordFile;
  /** The date of the daily challenge that this is. */
  daily?: string;
}

export interface Save extends LocalGame {
  format: typeof SAVE_FORMAT;
  seed: string | number;
  /** Every move made on this device, talk and undo included. */
  moves: RecordedMove[];
  /** By seat, what its person has set for this game. */
  settings?: Partial<Record<Seat, SeatSettings>>;
  savedAt: number;
  /** The outcome follows from the moves, and is stored so that a list of saves needs no rules. */
  outcome: Outcome | null;
}

export type SaveFault = 'missing' | 'damaged' | 'newer';

export class UnreadableSave extends Error {
  constructor(
    readonly fault: SaveFault,
    /** The cause in English, for someone who repairs the save. */
    readonly detail = '',
    /** `detail` as data, for a page to translate. */
    readonly diagnostic?: Diagnostic,
  ) {
    super(`The save is ${fault}. ${detail}`.trim());
  }
}

/** Checks no more than that `text` is JSON of a format that is not from the future. */
export function parseEnvelope(text: string | null): Partial<Save> {
  if (text === null) throw new UnreadableSave('missing');
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UnreadableSave('damaged', (error as Error).message);
  }
  if (json?.format > SAVE_FORMAT) throw new UnreadableSave('newer', `format: ${json.format}`);
  return json ?? {};
}

export const localPath = (id: string) => `/local/${encodeURIComponent(id)}`;
export const newLocalPath = (game: string) => `/local/new/${game}`;
