// What the server and the browser agree on, beyond boardgame.io's stock routes and events.
// Tables are made, joined, renamed and left through the stock routes: see docs/api.md.
import type { ChatMessage } from 'boardgame.io';
import type { BotLevel } from '../bots/types';
import type { Seen } from './catch-up-protocol';
import type { Outcome, Refusal, Seat } from './games/core';
import type { SlowInfo } from './slow-protocol';

export const LIMITS = {
  /** Characters in a player's name. */
  name: 32,
  /** Characters in a chat message's text, or in its JSON if it is no string. */
  chat: 500,
  /** Lines of a table's chat that are kept. */
  chatLines: 200,
  /** A table's away limit, in minutes. */
  awayMinutes: 7 * 24 * 60,
  /** Days in one pause of a slow table. */
  pauseDays: 30,
  /** Characters in the JSON of a player's `data`. */
  playerData: 1024,
  /** Bytes in an HTTP body, and in one socket message. */
  body: 16_384,
  /** In the log that a sync carries: remarks and choices of roles, and the moves of any one turn. */
  synced: 200,
  /** Settings of one seat. */
  settings: 16,
  /** Removed players whom a table remembers. */
  removals: 20,
  /** Open requests for lost seats at one table. */
  seatRequests: 4,
  /** Tables in one page of a list, and seats in one look-up. */
  page: 50,
} as const;

/** In milliseconds. */
export const TIMES = {
  /** How soon a page asks for a list of tables or queues again, once pushes have stopped. */
  listPoll: 2000,
  /** How long a quick match waits for people before bots fill its table. */
  quickWait: 45_000,
  /** How often a ticket should be polled. */
  quickPoll: 1500,
  /** A ticket that has not been polled for this long is out of the queue. */
  quickSilence: 6000,
  /** Both ends give up a connection this long after its last ping. */
  silentLine: 15_000,
  /** Once the holder of an event has been away this long, the server passes for them. */
  pass: 15_000,
  /** A seat is given to a new browser only once its holder has been gone this long. */
  handover: 60_000,
  /** A connected holder who leaves a window unanswered this long counts as away. */
  windowSilence: 90_000,
} as const;

export interface TableSeat {
  /** `null` while the seat is empty. Bots have names too. */
  name: string | null;
  bot: BotLevel | null;
  /** Always true of a bot. */
  connected: boolean;
  /**
   * Only while a person is away, or is awaited at a slow table: the time from which a bot may stand
   * in. The seat keeps the person's name, and the bot steps aside when they are back.
   */
  standInAt?: number;
  /** Only while a person is away: the time from which the server passes for them. Never at a slow table. */
  passAt?: number;
  /** Only on an empty seat of a rematch: who had it in the last match. */
  keptFor?: string;
  /** They have answered "Not now". The seat is still kept. */
  hasDeclined?: boolean;
  /** On an empty seat, or a bot's: who left it after the table had filled, and may take it back. */
  leftBy?: string;
  /** When the other players last gave this person's seat to a new browser. */
  handedOverAt?: number;
}

/** Somebody says that a seat is theirs, and that its key is lost. */
export interface SeatRequest {
  seat: Seat;
  /** Six digits, by which the others can tell their friend's request from a stranger's. */
  number: string;
  approvedBy: Seat[];
  /** How many must approve in all. */
  needed: number;
}

/**
 * `GET /api/tables/:id`. It answers 404 once the last person has left an unfinished match.
 * `POST /games/:game/create` takes `setupData.bots` (seats), `botLevel`, `hints`, `slow` and
 * `awayMinutes`.
 */
export interface TableInfo {
  matchID: string;
  /** For `GET /api/codes/:code`. */
  code: string;
  game: string;
  seats: TableSeat[];
  /** The person who has been seated longest. */
  host: Seat | null;
  /** The names of those whom the host removed, and has not let back in. */
  removed: string[];
  seatRequests: SeatRequest[];
  /** How long a person may be away, or sit on their move, before a bot may stand in. */
  awayMinutes: number;
  /** Only at a slow table. */
  slow?: SlowInfo;
  /** The game's options with their defaults filled in, such as `epidemics`. */
  options: Record<string, unknown>;
  /** As given at creation, less any field that neither the game nor the server knows. */
  setupData: Record<string, unknown>;
  /** Every seat has been filled at least once. Until then, only roles can be chosen. */
  started: boolean;
  finished: boolean;
  outcome: Outcome | null;
  unlisted: boolean;
  /** A big screen shows the board, and the players are on their phones. */
  hasScreen: boolean;
  /** The rematch, once somebody has asked for one. */
  nextMatchID: string | null;
  /** Only at a group's table: see docs/groups.md. */
  groupID?: string;
  createdAt: number;
}

/** The query of `GET /api/tables`, which lists public tables. */
export interface TableQuery {
  /** `open` tables, the default, have a person and a free seat. `playing` ones can be watched. */
  status?: 'open' | 'playing';
  game?: string;
  players?: number;
  /** The Cure's `difficulty`, or Pandemic's `epidemics`. */
  difficulty?: string;
  limit?: number;
  after?: string;
}

export interface TablePage {
  /** Newest first. */
  tables: TableInfo[];
  /** The `after` of the next page, or `null` on the last. */
  next: string | null;
}

/** What joining gave. It is the whole body of the stock `POST /games/:game/:id/leave`. */
export interface SeatProof {
  playerID: string;
  credentials: string;
}

export interface HeldSeat extends SeatProof {
  matchID: string;
}

/** Credentials follow their holder when the host moves seats, so they alone find a seat. */
export type SeatClaim = Omit<HeldSeat, 'playerID'>;

export interface SeatStanding {
  matchID: string;
  /** `null` once the table has closed. */
  table: TableInfo | null;
  /** `null` if the credentials hold no seat. */
  playerID: string | null;
  /** `POST /api/tables/:id/return` would seat them: in a seat that they left, or a kept one. */
  mayReturn: boolean;
  /** Only while a rematch keeps a seat for their holder. */
  isInvited?: boolean;
  yourMove: boolean;
  /** As in `OwnSeat`. */
  dueAt?: number;
  /** Only while the host keeps their holder out: the name in `TableInfo.removed`. */
  removedAs?: string;
  /** Only while the game runs, once the roles are dealt. It counts from 1. */
  turn?: number;
  /** Only while the game runs: whom it waits for, as far as this seat may know. */
  awaited?: Seat[];
  /** Only until the match is finished: the `author` of each line of chat that is yet to be read. */
  unreadFrom?: string[];
  /** The other players have given the seat of these credentials to a new browser. */
  isHandedOver?: boolean;
  /** Only once the match is finished: the role that the seat played. */
  role?: string;
}

/** `POST /api/seats` with `{ seats: SeatClaim[] }`. The answers come in the same order. */
export interface SeatStandings {
  seats: SeatStanding[];
}

/** `POST /api/tables/:id/move`, from the host before the start. The two seats change places. */
export interface MoveSeatRequest extends SeatProof {
  seat: Seat;
  to: Seat;
}

/** `POST /api/tables/:id/readmit`, from the host. `name` is one of `TableInfo.removed`. */
export interface ReadmitRequest extends SeatProof {
  name: string;
}

/** Kept with a seat for its holder's devices to share. The server reads only a slow table's `orders`. */
export type SeatSettings = Record<string, string | number | boolean>;

/** `POST /api/tables/:id/settings`. Those not named stay as they are. */
export interface SettingsRequest extends SeatProof {
  settings: SeatSettings;
}

/** What only the holder of a seat is told of it. */
export interface OwnSeat {
  settings: SeatSettings;
  seen?: Seen;
  /** As in `TableSeat`, after silence in a window that the others do not know to be theirs. */
  passAt?: number;
  /** While a slow table waits for this seat, even in secret: when its time runs out. */
  dueAt?: number;
}

/** `GET /api/site`. */
export interface Site {
  /** Where other devices find the server. Only a browser on its own machine is told. */
  lan: string[];
}

/** boardgame.io's chat message, with what the server adds. */
export interface ChatLine extends ChatMessage {
  /** Counts a match's lines from 1. */
  position: number;
  name: string;
  /** The same for all of one person's lines, whatever their name or seat. */
  author: string;
  /** When it was said. A line from before times were kept has none. */
  at?: number;
}

export interface ChatHistory {
  lines: ChatLine[];
  /** The `author` of this socket's own lines. */
  you: string | null;
}

/** `POST /api/tables/:id/bots`, from any seated player. It answers with the `TableInfo`. */
export interface BotRequest extends SeatProof {
  seat: Seat;
  /** Seats a bot, as a stand-in too, or changes its level. `null` takes the bot out. */
  level: BotLevel | null;
}

/** The answer to `POST /api/screens`. The key arranges the table's seats, and holds none. */
export interface HeldScreen {
  matchID: string;
  key: string;
}

/** `POST /api/screens/:id/bots`. It answers with the `TableInfo`. */
export type ScreenBotRequest = Pick<BotRequest, 'seat' | 'level'> & Pick<HeldScreen, 'key'>;

/**
 * `POST /api/tables/:id/rematch` with a `SeatProof`, once the match is finished. Everyone who asks
 * gets the same new match, with the same settings and bots, and is seated in it: in the same seat
 * if it is free. Asking again gives the same answer.
 */
export type Rematch = HeldSeat;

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
  'noSuchCode',
  'noSuchTicket',
  'noSuchPerson',
  'noPerson',
  'browserFull',
  'badCredentials',
  'notHost',
  'notScreen',
  'removed',
  'notAway',
  'stillHere',
  'justLeft',
  'nobodyToAsk',
  'noSuchRequest',
  'notSlow',
  'alreadyStarted',
  'seatKept',
  'seatTaken',
  'tableFull',
  'notFinished',
  'notStarted',
  'staleState',
  'hostNotListed',
  'notWebhook',
  'subscriptionGone',
  'noSuchGroup',
  'notMember',
  'badInvitation',
  'notSenior',
  'groupFull',
  'tooManyGroups',
  'tooManyTables',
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
  table(matchID: string, table: TableInfo): void;
  /** Sent before each `table`, to the sockets of that seat alone. */
  seat(matchID: string, seat: OwnSeat): void;
  /** Sent with each `sync`. Later lines come as stock `chat` events. */
  chatHistory(matchID: string, history: ChatHistory): void;
  /**
   * A message that asked for no acknowledgement was refused. A socket whose seat is given up, or
   * whose table closes, gets a refused `sync` and nothing more of that match.
   */
  refused(event: 'sync' | 'update' | 'chat', problem: Problem): void;
}
