// The match that follows another: boardgame.io's `playAgain`, and our rematch, which keeps seats.
import type { Seat } from '../../games/core';
import type { Rematch, SeatClaim, SeatProof } from '../../protocol';
import { inheritedGroup, lockGroup, requireRoomForTable } from '../groups/group-games';
import { authenticate, holderOf } from '../matches/credentials';
import {
  botsOf,
  peopleOf,
  personIn,
  playersOf,
  type MatchData,
  type Player,
} from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { Recipients } from '../notices/recipients';
import { refused } from '../refused';
import { createTable, type TableRequest } from './create-table';
import { admit } from './membership';
import { seatForNewcomer, seatKeptFor, stopKeeping } from './seats';

/** A smaller table keeps the roles of its seats. At a larger one, everybody chooses anew. */
export function resized(setupData: MatchData['setupData'], numPlayers: number) {
  if (!setupData) return undefined;
  const { roles, starter, ...rest } = setupData as { roles?: string[]; starter?: Seat };
  return {
    ...rest,
    ...(roles && roles.length >= numPlayers && { roles: roles.slice(0, numPlayers) }),
    ...(starter !== undefined && starter < numPlayers && { starter }),
  };
}

/** As `matches.change`, under the lock of the match's group too, whose tables a rematch adds to. */
async function changeInGroup<T>(
  matches: Matches,
  ref: MatchRef,
  edit: (data: MatchData) => Promise<T>,
) {
  const { groupID } = await matches.read(ref);
  const change = () => matches.change(ref, edit);
  return groupID ? lockGroup(matches, groupID, change) : change();
}

/** The id of the one match that follows `data`. It is made anew if everyone has since left it. */
async function nextMatchOf(
  matches: Matches,
  { matchID }: MatchRef,
  data: MatchData,
  changes: TableRequest,
  keepFor?: Player[],
): Promise<string> {
  if (data.nextMatchID && (await matches.find(data.nextMatchID))) return data.nextMatchID;
  const groupID = await inheritedGroup(matches, data);
  if (groupID) await requireRoomForTable(matches, groupID);
  const { numPlayers = playersOf(data).length, unlisted = data.unlisted } = changes;
  const staying = botsOf(data).filter(({ id, credentials }) => !credentials && id < numPlayers);
  const bots = changes.setupData ? [] : staying;
  const hasBots = bots.length > 0 || data.setupData?.bots !== undefined;
  const inherited = resized(data.setupData, numPlayers);
  const setupData =
    changes.setupData ?? (hasBots ? { ...inherited, bots: bots.map(({ id }) => id) } : inherited);
  const request = { numPlayers, setupData, unlisted };
  data.nextMatchID = await createTable(matches, data.gameName, request, {
    levels: Object.fromEntries(bots.map(({ id, bot }) => [id, bot])),
    expected: keepFor && Object.fromEntries(keepFor.map((kept) => [kept.id, personIn(kept)])),
    screenKey: data.screenKey,
    groupID,
  });
  const recipients = new Recipients(matches.store.db);
  await recipients.copyWebhook({ match_id: matchID }, { match_id: data.nextMatchID });
  return data.nextMatchID;
}

export async function playAgain(
  matches: Matches,
  ref: MatchRef,
  proof: SeatProof,
  changes: TableRequest,
): Promise<string> {
  const matchID = await changeInGroup(matches, ref, (data) => {
    authenticate(data, proof);
    return nextMatchOf(matches, ref, data, changes);
  });
  // A stock client joins as a newcomer, so a seat that is kept for it must be freed.
  await matches.change({ matchID }, (next) => {
    const seat = seatKeptFor(next, proof.credentials);
    if (seat !== undefined) stopKeeping(next, seat);
  });
  return matchID;
}

export async function rematch(matches: Matches, ref: MatchRef, proof: SeatProof): Promise<Rematch> {
  const { matchID, player } = await changeInGroup(matches, ref, async (data) => {
    const player = authenticate(data, proof);
    if (!data.gameover) throw refused('notFinished', 'A rematch waits for this match to end.');
    return { matchID: await nextMatchOf(matches, ref, data, {}, peopleOf(data)), player };
  });
  // The credentials carry over, which is how a second request finds the seat of the first.
  const { credentials } = proof;
  const seat = await matches.change({ matchID }, (next) => {
    const held = holderOf(next, credentials);
    if (held) return held.id;
    const kept = seatKeptFor(next, credentials);
    const keys = (kept === undefined ? player : next.expected![kept]!).credentials;
    const person = { name: player.name, data: player.data, credentials: keys };
    return admit(matches, matchID, next, { ...person, seat: kept ?? seatForNewcomer(next) });
  });
  return { matchID, playerID: String(seat), credentials };
}

/** Tells a rematch's table not to wait for somebody. Their seat stays kept. */
export const declineRematch = (matches: Matches, { matchID, credentials }: SeatClaim) =>
  matches.change({ matchID }, (data) => {
    const seat = seatKeptFor(data, credentials);
    if (seat === undefined) throw refused('badCredentials', 'No seat is kept for you here.');
    data.expected![seat]!.hasDeclined = true;
    return data;
  });
