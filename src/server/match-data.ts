import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { Server } from 'boardgame.io';
import type { BotLevel } from '../../bots/types';
import type { Outcome, Seat } from '../games/core';
import type { SeatProof } from '../protocol';
import { refused } from './refused';

export interface Player extends Server.PlayerMetadata {
  /** A bot has a name but no credentials, so no client can speak for it. */
  bot?: BotLevel;
}

/** boardgame.io's match metadata with our additions. Its lobby publishes all but credentials. */
export interface MatchData extends Server.MatchData {
  players: Record<Seat, Player>;
  setupData?: Record<string, unknown>;
  gameover?: Outcome;
  /** Every seat has been filled at least once. */
  started?: boolean;
}

const BOT_NAMES = ['Beacon', 'Compass', 'Lantern', 'Sextant', 'Anchor'];

export const playersOf = (data: MatchData): Player[] => Object.values(data.players);
export const peopleOf = (data: MatchData) => playersOf(data).filter((player) => player.credentials);
export const botsOf = (data: MatchData) => playersOf(data).filter((player) => player.bot);
export const freeSeatsOf = (data: MatchData) => playersOf(data).filter((player) => !player.name);

export const newMatchID = () => randomBytes(8).toString('hex');
export const isMatchID = (text: string) => /^[0-9a-f]{16}$/.test(text);
export const newCredentials = () => randomBytes(18).toString('base64url');

export function playerAt(data: MatchData, playerID: string | Seat): Player {
  const player = playersOf(data).find(({ id }) => String(id) === String(playerID));
  if (!player) throw refused('noSuchSeat', 'This table has no such seat.');
  return player;
}

export function holds(player: Player, credentials: string): boolean {
  const [kept, given] = [Buffer.from(player.credentials ?? ''), Buffer.from(credentials)];
  return kept.length > 0 && kept.length === given.length && timingSafeEqual(kept, given);
}

export function authenticate(data: MatchData, { playerID, credentials }: SeatProof): Player {
  const player = playerAt(data, playerID);
  if (holds(player, credentials)) return player;
  throw refused('badCredentials', 'These credentials do not hold that seat.');
}

function fill(data: MatchData, player: Player): void {
  data.players[player.id] = player;
  if (freeSeatsOf(data).length === 0) data.started = true;
}

const seatTaken = () => refused('seatTaken', 'Somebody already has that seat.');

/** Without a `playerID`, the first free seat. */
export function seatPerson(
  data: MatchData,
  playerID: string | Seat | undefined,
  person: Pick<Player, 'name' | 'credentials' | 'data'>,
): Seat {
  const seat = playerID === undefined ? freeSeatsOf(data).at(0) : playerAt(data, playerID);
  if (!seat) throw refused('tableFull', 'Every seat at this table is taken.');
  if (seat.name) throw seatTaken();
  fill(data, { id: seat.id, ...person });
  return seat.id;
}

/** With no level, the seat is left empty. */
export function seatBot(data: MatchData, seat: Seat, level: BotLevel | null): void {
  if (playerAt(data, seat).credentials) throw seatTaken();
  if (level) fill(data, { id: seat, name: BOT_NAMES[seat], bot: level, isConnected: true });
  else vacate(data, seat);
}

export function vacate(data: MatchData, seat: Seat): void {
  data.players[seat] = { id: seat };
}
