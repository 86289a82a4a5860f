// Who sits where. These functions edit a match's metadata in place, and store nothing.
import { BOT_NAMES, type BotLevel } from '../../../bots/types';
import type { Seat } from '../../games/core';
import { markBack } from '../clocks/absence';
import { standInAt } from '../clocks/waits';
import { holderOf, holds } from '../matches/credentials';
import {
  freeSeatsOf,
  peopleOf,
  personIn,
  playerAt,
  playersOf,
  type MatchData,
  type Person,
  type Player,
} from '../matches/match-data';
import { refused } from '../refused';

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
  // The newcomer would take the game out of its player's history, and could then delete it.
  if (data.gameover) throw refused('alreadyStarted', 'This game has ended.');
  const arrival = 1 + Math.max(0, ...peopleOf(data).map((other) => other.arrival ?? 0));
  fill(data, { id: seat.id, ...person, arrival, awaySince: Date.now() });
  delete data.leavers?.[seat.id];
  stopKeeping(data, seat.id);
  return seat.id;
}

/** A newcomer gets no seat that a rematch is keeping. */
export function seatForNewcomer(data: MatchData, playerID?: string): Seat | undefined {
  const wanted = playerID === undefined ? freeSeatsOf(data) : [playerAt(data, playerID)];
  const seat = wanted.find(({ id }) => !data.expected?.[id]);
  if (seat || wanted.length === 0) return seat?.id;
  throw refused('seatKept', 'That seat is kept for a player of the last match.');
}

/** With no level, the bot is taken out. */
export function seatBot(data: MatchData, seat: Seat, level: BotLevel | null): void {
  const player = playerAt(data, seat);
  if (player.credentials) {
    if (Date.now() < (standInAt(data, player) ?? Infinity)) throw seatTaken();
    player.bot = level ?? undefined;
    // At a slow table they may be connected. Their next word must still end the stand-in.
    player.awaySince ??= Date.now();
  } else if (level) {
    fill(data, { id: seat, name: BOT_NAMES[seat], bot: level, isConnected: true });
    stopKeeping(data, seat);
  } else {
    vacate(data, seat);
  }
}

export function vacate(data: MatchData, seat: Seat): void {
  data.players[seat] = { id: seat };
}

/** Empties a person's seat. Once the table has filled, they may return until somebody takes it. */
export function release(data: MatchData, person: Player): void {
  vacate(data, person.id);
  if (data.started) data.leavers = { ...data.leavers, [person.id]: personIn(person) };
}

/** The sockets of those who move are evicted, so each is away until they sync again. */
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

/** Lets anybody take a seat that a rematch is keeping. Returns whether the seat was kept. */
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
    const { name, data: own, credentials: keys } = data.expected![kept]!;
    return seatPerson(data, kept, { name, data: own, credentials: keys });
  }
  const seat = seatLeftBy(data, credentials);
  if (seat === undefined) throw refused('badCredentials', 'These credentials hold no seat here.');
  vacate(data, seat);
  return seatPerson(data, seat, data.leavers![seat]!);
}
