import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Server } from 'boardgame.io';
import { BOT_NAMES, type BotLevel } from '../../bots/types';
import type { Outcome, Seat } from '../games/core';
import { TIMES, type SeatProof, type SeatSettings } from '../protocol';
import { refused } from './refused';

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
  /** See `addressMark`. */
  address?: string;
  settings?: SeatSettings;
}

export type Person = Pick<Player, 'name' | 'credentials' | 'data' | 'address' | 'settings'>;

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

export const DEFAULT_AWAY_MINUTES = 2;

export const playersOf = (data: MatchData): Player[] => Object.values(data.players);
export const peopleOf = (data: MatchData) => playersOf(data).filter((player) => player.credentials);
export const botsOf = (data: MatchData) => playersOf(data).filter((player) => player.bot);
export const freeSeatsOf = (data: MatchData) => playersOf(data).filter((player) => !player.name);

/** The seat of these credentials, wherever the host has moved it. */
export const holderOf = (data: MatchData, credentials: string) =>
  playersOf(data).find((player) => holds(player, credentials));

export const hostOf = (data: MatchData): Seat | undefined =>
  peopleOf(data).sort((a, b) => (a.arrival ?? 0) - (b.arrival ?? 0))[0]?.id;

export const personIn = ({ name, credentials, data, address, settings }: Player): Person => ({
  name,
  credentials,
  data,
  address,
  settings,
});

/** A public stand-in for a person's credentials. */
export const authorOf = (credentials: string) =>
  createHash('sha256').update(credentials).digest('base64url').slice(0, 12);

export const newMatchID = () => randomBytes(8).toString('hex');
export const isMatchID = (text: string) => /^[0-9a-f]{16}$/.test(text);
export const newCredentials = () => randomBytes(18).toString('base64url');

export function playerAt(data: MatchData, playerID: string | Seat): Player {
  const player = playersOf(data).find(({ id }) => String(id) === String(playerID));
  if (!player) throw refused('noSuchSeat', 'This table has no such seat.');
  return player;
}

export function holds(player: Person, credentials: string): boolean {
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
  person: Person,
): Seat {
  const seat = playerID === undefined ? freeSeatsOf(data).at(0) : playerAt(data, playerID);
  if (!seat) throw refused('tableFull', 'Every seat at this table is taken.');
  if (seat.name) throw seatTaken();
  const arrival = 1 + Math.max(0, ...peopleOf(data).map((other) => other.arrival ?? 0));
  fill(data, { id: seat.id, ...person, arrival, awaySince: Date.now() });
  delete data.leavers?.[seat.id];
  stopKeeping(data, seat.id);
  return seat.id;
}

/** In milliseconds. */
export const awayLimit = ({ setupData }: MatchData) =>
  Number(setupData?.awayMinutes ?? DEFAULT_AWAY_MINUTES) * 60_000;

export const standInAt = (data: MatchData, { awaySince }: Player) =>
  awaySince && awaySince + awayLimit(data);

/** Round a screen, a phone that has dozed off is no sign that its owner has gone. */
export const passAt = (data: MatchData, since: number | undefined) =>
  since && since + (data.screenKey ? awayLimit(data) : TIMES.pass);

/** Since when nothing has been heard of a person, whether or not the others know of it. */
export const unheardSince = ({ awaySince, silentSince }: Player) => silentSince ?? awaySince;

/** With no level, the bot is taken out. */
export function seatBot(data: MatchData, seat: Seat, level: BotLevel | null): void {
  const player = playerAt(data, seat);
  if (player.credentials) {
    if (Date.now() < (standInAt(data, player) ?? Infinity)) throw seatTaken();
    player.bot = level ?? undefined;
  } else if (level) {
    fill(data, { id: seat, name: BOT_NAMES[seat], bot: level, isConnected: true });
    stopKeeping(data, seat);
  } else {
    vacate(data, seat);
  }
}

/** A person who comes back takes over from their stand-in. */
export function markBack(person: Player): void {
  person.awaySince = person.isConnected ? undefined : Date.now();
  person.silentSince = undefined;
  person.backAt = Date.now();
  person.bot = undefined;
}

export function setConnected(person: Player, connected: boolean): void {
  person.isConnected = connected;
  if (connected) markBack(person);
  else person.awaySince ??= Date.now();
}

export function vacate(data: MatchData, seat: Seat): void {
  data.players[seat] = { id: seat };
}

/** Empties a person's seat. Once the table has filled, they may return until somebody takes it. */
export function release(data: MatchData, person: Player): void {
  vacate(data, person.id);
  if (data.started) data.leavers = { ...data.leavers, [person.id]: personIn(person) };
}

/** The sockets of those who move are turned away, so each is away until they sync again. */
export function swapSeats(data: MatchData, a: Seat, b: Seat): void {
  const [first, second] = [playerAt(data, a), playerAt(data, b)];
  if (a === b) throw refused('badRequest', 'A seat cannot change places with itself.');
  const placed = (player: Player, id: Seat): Player => {
    if (player.credentials) {
      return { id, ...personIn(player), arrival: player.arrival, awaySince: Date.now() };
    }
    return player.bot ? { ...player, id, name: BOT_NAMES[id] } : { id };
  };
  data.players[a] = placed(second, a);
  data.players[b] = placed(first, b);
  data.expected &&= { ...data.expected, [a]: data.expected[b], [b]: data.expected[a] };
  data.leavers &&= { ...data.leavers, [a]: data.leavers[b], [b]: data.leavers[a] };
}

const seatAmong = (data: MatchData, people: MatchData['leavers'], credentials: string) =>
  playersOf(data).find(({ id }) => holds(people?.[id] ?? {}, credentials))?.id;

export const seatLeftBy = (data: MatchData, credentials: string) =>
  data.gameover ? undefined : seatAmong(data, data.leavers, credentials);

export const seatKeptFor = (data: MatchData, credentials: string) =>
  seatAmong(data, data.expected, credentials);

/** Lets anybody take a seat that a rematch is keeping. It says whether the seat was kept. */
export function stopKeeping(data: MatchData, seat: Seat): boolean {
  const wasKept = data.expected?.[seat] !== undefined;
  delete data.expected?.[seat];
  return wasKept;
}

/** Gives a person their seat again, whether they were away, had left it, or a rematch keeps it. */
export function takeBack(data: MatchData, credentials: string): Seat {
  const held = holderOf(data, credentials);
  if (held) {
    markBack(held);
    return held.id;
  }
  const kept = seatKeptFor(data, credentials);
  if (kept !== undefined) {
    const person = data.expected![kept]!;
    return seatPerson(data, kept, { name: person.name, data: person.data, credentials });
  }
  const seat = seatLeftBy(data, credentials);
  if (seat === undefined) throw refused('badCredentials', 'These credentials hold no seat here.');
  vacate(data, seat);
  return seatPerson(data, seat, data.leavers![seat]!);
}
