// Joining a table, leaving it, and coming back to it.
import type { Seat } from '../../games/core';
import type { BotRequest, SeatClaim, SeatProof } from '../../protocol';
import { authenticate, holderOf, keysFor, newCredentials } from '../matches/credentials';
import { peopleOf, type MatchData, type Person, type Player } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { checkNotRemoved } from './removals';
import { changeSeats, giveBackRoles, withdrawAgreements } from './seat-reset';
import { release, seatBot, seatForNewcomer, seatPerson, takeBack } from './seats';

/** Needs the match's lock. Without a `seat`, `person` gets the first free one. */
export async function admit(
  matches: Matches,
  matchID: string,
  data: MatchData,
  { seat: wanted, ...person }: Person & { seat?: Seat },
): Promise<Seat> {
  checkNotRemoved(data, person);
  const before = structuredClone(data);
  const seat = seatPerson(data, wanted, person);
  await withdrawAgreements(matches, matchID, before, seat);
  return seat;
}

export function join(
  matches: Matches,
  ref: MatchRef,
  { playerID, ...person }: Person & { playerID?: string },
): Promise<SeatProof> {
  return matches.change(ref, async (data) => {
    const credentials = newCredentials();
    const seat = seatForNewcomer(data, playerID);
    const newcomer = { ...person, credentials: keysFor(credentials), seat };
    return { playerID: String(await admit(matches, ref.matchID, data, newcomer)), credentials };
  });
}

/**
 * Needs the match's lock. An unfinished match closes when its last person leaves. A finished one
 * stays for its record.
 */
export async function unseat(matches: Matches, matchID: string, data: MatchData, leaver: Player) {
  const before = structuredClone(data);
  release(data, leaver);
  const isDeserted = peopleOf(data).length === 0 && !data.screenKey;
  if (isDeserted && !data.gameover) return matches.close(matchID);
  await giveBackRoles(matches, matchID, { before, after: data });
  await matches.save(matchID, { ...data, updatedAt: Date.now() });
}

export const leave = (matches: Matches, ref: MatchRef, proof: SeatProof) =>
  matches.withLock(ref, (data) => unseat(matches, ref.matchID, data, authenticate(data, proof)));

/** For a seat that may since have been moved or lost, or whose table may have closed. */
export const leaveIfSeated = (matches: Matches, { matchID, credentials }: SeatClaim) =>
  matches.withLockIfFound(matchID, async (data) => {
    const leaver = holderOf(data, credentials);
    if (leaver) await unseat(matches, matchID, data, leaver);
  });

/** Ends an absence, however it began. */
export const comeBack = (matches: Matches, { matchID, credentials }: SeatClaim) =>
  matches.change({ matchID }, (data): SeatProof => ({
    playerID: String(takeBack(data, credentials)),
    credentials,
  }));

export const setBot = (matches: Matches, ref: MatchRef, { seat, level, ...proof }: BotRequest) =>
  changeSeats(matches, ref, (data) => {
    authenticate(data, proof);
    seatBot(data, seat, level);
  });
