// What the server and the browser agree on about groups: see docs/groups.md.
import type { Seat } from './games/core';
import type { SeatStanding, TableInfo } from './protocol';

export const GROUP_LIMITS = {
  members: 20,
  /** Groups of one person. */
  groups: 20,
  /** Running tables, beyond which a group opens no next game. */
  tables: 10,
  /** Games in one page of a history. */
  page: 10,
  /** How long a member must have been one to remove those who came earlier. */
  seniorDays: 30,
} as const;

/** An entry of `GET /api/groups`, and what an invitation shows. */
export interface GroupSummary {
  id: string;
  name: string;
  /** Their names, in the order of their coming. */
  members: string[];
}

export interface GroupMember {
  /** The person's id. */
  id: string;
  name: string;
  mayRemove: boolean;
}

export interface RunningTable extends Pick<SeatStanding, 'turn' | 'dueAt'> {
  table: TableInfo;
  /** As far as the caller may know. */
  awaited: Seat[];
  /** The seat that the caller holds, or that is kept for them. */
  seat: Seat | null;
}

export interface PastGame {
  table: TableInfo;
  finishedAt: number;
  mayRemove: boolean;
}

export interface GroupHistory {
  /** Newest first. */
  games: PastGame[];
  /** The `after` of the next page, or `null` on the last. */
  next: string | null;
}

export interface GroupResult {
  game: string;
  options: TableInfo['options'];
  won: number;
  lost: number;
}

export interface NextGame {
  game: string;
  numPlayers: number;
  setupData: Record<string, unknown>;
  /** The ids of the members who get a seat. */
  players: string[];
}

/** `GET /api/groups/:id`. */
export interface GroupInfo {
  id: string;
  name: string;
  /** The secret part of the group's link. */
  invitation: string;
  you: string;
  members: GroupMember[];
  /** Newest first. */
  tables: RunningTable[];
  /** What `POST /api/groups/:id/next` opens, if it is asked for no changes. */
  next: NextGame;
  results: GroupResult[];
  history: GroupHistory;
}
