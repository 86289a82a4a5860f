// What the server and the browser agree on, beyond boardgame.io's stock routes and events.
// Tables are made, joined, renamed and left through the stock routes: see docs/api.md.
import type { BotLevel } from '../bots/types';
import type { Outcome, Refusal, Seat } from './games/core';

export const LIMITS = {
  /** Characters in a player's name. */
  name: 32,
  /** Characters in a chat message's text, or in its JSON if it is no string. */
  chat: 500,
  /** Characters in the JSON of a player's `data`. */
  playerData: 1024,
  /** Bytes in an HTTP body, and in one socket message. */
  body: 16_384,
  /** Moves in a match, undone ones too. A long game has a few hundred. */
  moves: 20_000,
  /** Tables in one page of a list. */
  page: 50,
} as const;

export interface TableSeat {
  /** `null` while the seat is empty. Bots have names too. */
  name: string | null;
  bot: BotLevel | null;
  /** Always true of a bot. */
  connected: boolean;
  /**
   * Only while a person is away: the time from which a bot may stand in. The seat keeps the
   * person's name, and the bot steps aside when they are back.
   */
  standInAt?: number;
}

/**
 * `GET /api/tables/:id`. It answers 404 once the last person has left an unfinished match.
 * `POST /games/:game/create` takes `setupData.bots` (seats), `botLevel` and `hints`.
 */
export interface Table {
  matchID: string;
  game: string;
  seats: TableSeat[];
  /** The game's options with their defaults filled in, such as `epidemics`. */
  options: Record<string, unknown>;
  /** As given at creation, less any field that neither the game nor the server knows. */
  setupData: Record<string, unknown>;
  /** Every seat has been filled at least once. Until then, only roles can be chosen. */
  started: boolean;
  finished: boolean;
  outcome: Outcome | null;
  unlisted: boolean;
  /** The rematch, once somebody has asked for one. */
  nextMatchID: string | null;
  createdAt: number;
}

/** `GET /api/tables?game=&limit=&after=`: public tables with a person and a free seat. */
export interface TablePage {
  /** Newest first. */
  tables: Table[];
  /** The `after` of the next page, or `null` on the last. */
  next: string | null;
}

/** What joining gave. It is the whole body of the stock `POST /games/:game/:id/leave`. */
export interface SeatProof {
  playerID: string;
  credentials: string;
}

/** `POST /api/tables/:id/bots`, from any seated player. It answers with the `Table`. */
export interface BotRequest extends SeatProof {
  seat: Seat;
  /** Seats a bot, as a stand-in too, or changes its level. `null` takes the bot out. */
  level: BotLevel | null;
}

/**
 * `POST /api/tables/:id/rematch` with a `SeatProof`, once the match is finished. Everyone who asks
 * gets the same new match, with the same settings and bots, and is seated in it: in the same seat
 * if it is free. Asking again gives the same answer.
 */
export interface Rematch extends SeatProof {
  matchID: string;
}

// `GET /api/tables/:id/record` answers with a finished match's `RecordFile`, or else with 409.

/** Why the server itself said no. A game's own codes are in its locales, under `refusal`. */
export const SERVER_CODES = [
  'badRequest',
  'tooLarge',
  'tooFast',
  'notFound',
  'noSuchGame',
  'noSuchTable',
  'noSuchSeat',
  'badCredentials',
  'seatTaken',
  'tableFull',
  'notFinished',
  'notStarted',
  'staleState',
  'serverError',
] as const;
export type ServerCode = (typeof SERVER_CODES)[number];

/** The JSON body of every HTTP error, and the reason in every socket refusal. */
export interface Problem extends Refusal {
  /** One English sentence. */
  message: string;
}

export type MoveAnswer = { ok: true; stateID: number } | { ok: false; refusal: Problem };

/**
 * Our events on the socket of boardgame.io's `Client` (`client.transport.socket`).
 *
 * To learn what became of a move, emit the stock event with an acknowledgement:
 * `socket.emitWithAck('update', action, stateID, matchID, playerID)` gives a `MoveAnswer`, after
 * the new state has arrived. `action` is `toAction(seat, move)` with `payload.credentials` set.
 */
export interface TableEvents {
  /** Sent with each `sync`, and whenever a seat, `started`, the outcome or the rematch changes. */
  table(matchID: string, table: Table): void;
  /**
   * A message that asked for no acknowledgement was refused. A socket whose seat is given up, or
   * whose table closes, gets a refused `sync` and nothing more of that match.
   */
  refused(event: 'sync' | 'update' | 'chat', problem: Problem): void;
}
