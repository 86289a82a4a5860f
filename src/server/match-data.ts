import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { Server } from 'boardgame.io';
import type { BotLevel } from '../../bots/types';
import type { Outcome, Seat } from '../games/core';
import type { SeatProof } from '../protocol';
import { refused } from './refused';

export interface Player extends Server.PlayerMetadata {
  /** A bot has no credentials. If the seat has, the bot is standing in for their holder. */
  bot?: BotLevel;
  /** When a person who is not connected was last heard of. */
  awaySince?: number;
}

/** boardgame.io's match metadata with our additions. */
export interface MatchData extends Server.MatchData {
  players: Record<Seat, Player>;
  setupData?: Record<string, unknown>;
  gameover?: Outcome;
  /** Every seat has been filled at least once. */
  started?: boolean;
}

const STAND_IN_AFTER = 2 * 60_000;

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
  fill(data, { id: seat.id, ...person, awaySince: Date.now() });
  return seat.id;
}

export const standInAt = ({ awaySince }: Player) => awaySince && awaySince + STAND_IN_AFTER;

/** With no level, the bot is taken out. */
export function seatBot(data: MatchData, seat: Seat, level: BotLevel | null): void {
  const player = playerAt(data, seat);
  if (player.credentials) {
    if (Date.now() < (standInAt(player) ?? Infinity)) throw seatTaken();
    player.bot = level ?? undefined;
  } else if (level) {
    fill(data, { id: seat, name: BOT_NAMES[seat], bot: level, isConnected: true });
  } else {
    vacate(data, seat);
  }
}

/** A person who comes back takes over from their stand-in. */
export function setConnected(person: Player, connected: boolean): void {
  person.isConnected = connected;
  person.awaySince = connected ? undefined : Date.now();
  if (connected) person.bot = undefined;
}

export function vacate(data: MatchData, seat: Seat): void {
  data.players[seat] = { id: seat };
}
