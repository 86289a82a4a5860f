// The shape of a match's metadata, and ways to look up its players.
import type { Server } from 'boardgame.io';
import type { BotLevel } from '../../../bots/types';
import type { Outcome, Seat } from '../../games/core';
import type { SeatSettings, Seen } from '../../protocol';
import { refused } from '../refused';

export interface Player extends Server.PlayerMetadata {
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

export type Person = Pick<Player, 'name' | 'credentials' | 'data' | 'address' | 'settings' | 'seen'>;

/** boardgame.io's match metadata with our additions. */
export interface MatchData extends Server.MatchData {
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
  /** In table mode, the secret of the big screen. */
  screenKey?: string;
}

export const playersOf = (data: MatchData): Player[] => Object.values(data.players);
export const peopleOf = (data: MatchData) => playersOf(data).filter((player) => player.credentials);
export const botsOf = (data: MatchData) => playersOf(data).filter((player) => player.bot);
export const freeSeatsOf = (data: MatchData) => playersOf(data).filter((player) => !player.name);

export const wasPlayedByPeople = (data: MatchData): boolean =>
  peopleOf(data).length > 0 || Object.values(data.leavers ?? {}).some(Boolean);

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
