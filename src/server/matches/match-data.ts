// The shape of a match's metadata, and ways to look up its players.
import type { Server } from 'boardgame.io';
import type { BotLevel } from '../../../bots/types';
import type { Seen } from '../../catch-up-protocol';
import type { Outcome, Seat } from '../../games/core';
import type { SeatSettings } from '../../protocol';
import type { Pause } from '../../slow-protocol';
import { refused } from '../refused';

/** What is stored in place of a seat's credentials. It goes wherever their holder goes. */
export interface SeatKeys {
  /** A public id of whoever holds the seat, which outlasts a change of credentials. */
  holder: string;
  /** Of the credentials that open the seat. */
  hashes: string[];
  /** The row of `people` whose browsers all get the seat. */
  personID?: string;
}

export interface Player extends Omit<Server.PlayerMetadata, 'credentials'> {
  credentials?: SeatKeys;
  /** A bot has no credentials. If the seat has, the bot is standing in for their holder. */
  bot?: BotLevel;
  /** When a person was last heard of, if they are not connected or keep the others waiting. */
  awaySince?: number;
  /** As `awaySince`, in a window that only they know to be theirs. The others are never told. */
  silentSince?: number;
  /** When their last absence ended. */
  backAt?: number;
  /** Orders the people at a table by their arrival. */
  arrival?: number;
  /** See `addressHash`. */
  address?: string;
  settings?: SeatSettings;
  seen?: Seen;
}

export type Person = Pick<
  Player,
  'name' | 'credentials' | 'data' | 'address' | 'settings' | 'seen'
>;

/** A slow table's wait for one person. */
export interface Wait {
  /** Read it with `dueAtOf`. */
  dueAt: number;
  /** It is for an event that the others do not know of. */
  isSecret: boolean;
}

export interface Clock {
  /** `null` while roles are chosen. */
  turn: number | null;
  waits: Partial<Record<Seat, Wait>>;
  /** For a wait that began with the last move that was no aside. It tells nothing of any seat. */
  dueAt: number;
  /** The game waits only for holders of untold events. */
  isUnnamed: boolean;
}

/** A request for the seat of `holder`, by somebody who says that they lost its key. */
export interface StoredRequest {
  holder: string;
  number: string;
  /** Of the credentials that would then open the seat. */
  hash: string;
  at: number;
  /** The holders of the seats that have approved. */
  approvals: string[];
}

/** The last time that the seat of `holder` was given to a new browser. */
export interface Handover {
  holder: string;
  at: number;
  /** Of the credentials that no longer open it, whose owner must be told. */
  oldHashes: string[];
}

/** boardgame.io's match metadata with our additions. */
export interface MatchData extends Omit<Server.MatchData, 'players'> {
  players: Record<Seat, Player>;
  setupData?: Record<string, unknown>;
  gameover?: Outcome;
  /** Every seat has been filled at least once. */
  started?: boolean;
  /** Those who left the game under way, until another person takes their seat. */
  leavers?: Partial<Record<Seat, Person>>;
  /** In a rematch, the people of the last match who have yet to come. */
  expected?: Partial<Record<Seat, Person & { hasDeclined?: boolean }>>;
  /** Those whom the host removed, and has not let back in. */
  removed?: Person[];
  /** The group that the match belongs to. */
  groupID?: string;
  /** Read them with `openRequests`. */
  seatRequests?: StoredRequest[];
  /** By holder: the last request for their seat that sent notices. */
  askedAt?: Record<string, number>;
  handovers?: Handover[];
  /** How often a name was taken out of the log, which outdates any copy of it. */
  logEdits?: number;
  /** In table mode, the key of the big screen. */
  screenKey?: SeatKeys;
  /** Only at a slow table that has started. `Matches` and `makeMove` keep it up to date. */
  clock?: Clock;
  /** The last one, which may be over. */
  pause?: Pause;
}

export const isSlow = ({ setupData }: MatchData) => setupData?.slow === true;

export const playersOf = (data: MatchData): Player[] => Object.values(data.players);
export const peopleOf = (data: MatchData) => playersOf(data).filter((player) => player.credentials);
export const botsOf = (data: MatchData) => playersOf(data).filter((player) => player.bot);
export const freeSeatsOf = (data: MatchData) => playersOf(data).filter((player) => !player.name);

/** A finished match that one of its players, or its group, has not deleted. */
export const isKept = (data: MatchData): boolean =>
  data.gameover !== undefined &&
  [data.groupID, ...peopleOf(data), ...Object.values(data.leavers ?? {})].some(Boolean);

/** Those who have a seat, and those who may come back for one. */
export const claimantsOf = (data: MatchData): Person[] =>
  [data.players, data.leavers, data.expected]
    .flatMap((people): (Person | undefined)[] => Object.values(people ?? {}))
    .filter((person): person is Person => person?.credentials !== undefined);

export const hostOf = (data: MatchData): Seat | undefined =>
  peopleOf(data).sort((a, b) => (a.arrival ?? 0) - (b.arrival ?? 0))[0]?.id;

export const personIn = ({ name, credentials, data, address, settings, seen }: Player): Person => ({
  name,
  credentials,
  data,
  address,
  settings,
  seen,
});

export function playerAt(data: MatchData, playerID: string | Seat): Player {
  const player = playersOf(data).find(({ id }) => String(id) === String(playerID));
  if (!player) throw refused('noSuchSeat', 'This table has no such seat.');
  return player;
}
