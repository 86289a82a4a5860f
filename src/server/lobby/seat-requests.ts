// The other players let somebody back into a seat whose key is lost. The seat's hand goes with it,
// so it takes two of them where there are two, its holder must be gone, and everyone is told.
import { randomInt } from 'node:crypto';
import type { Seat } from '../../games/core';
import { LIMITS, TIMES, type SeatProof, type SeatRequest } from '../../protocol';
import { authenticate, hashOf, newCredentials } from '../matches/credentials';
import {
  peopleOf,
  playerAt,
  type MatchData,
  type Player,
  type StoredRequest,
} from '../matches/match-data';
import { refused } from '../refused';

const APPROVALS = 2;
const MOST_OLD_HASHES = 50;
/** Anyone can ask, so further requests for a seat ring nobody for this long. */
const QUIET_FOR = 60 * 60_000;

const seatOf = (data: MatchData, holder: string) =>
  peopleOf(data).find(({ credentials }) => credentials!.holder === holder);

/** Nobody waits for a person for whom a bot is standing in. */
const neededFor = (data: MatchData, lost: Player) =>
  Math.min(APPROVALS, peopleOf(data).filter(({ id, bot }) => id !== lost.id && !bot).length) || 1;

/** A holder who has been back since has shown that their key is not lost. */
function openRequests(data: MatchData): StoredRequest[] {
  return (data.seatRequests ?? []).filter(({ holder, at }) => {
    const player = seatOf(data, holder);
    return player && !data.gameover && !player.isConnected && (player.backAt ?? 0) <= at;
  });
}

function describe(data: MatchData, { holder, number, approvals }: StoredRequest): SeatRequest {
  const lost = seatOf(data, holder)!;
  const approvedBy = approvals.flatMap((approver) => seatOf(data, approver)?.id ?? []);
  return { seat: lost.id, number, approvedBy, needed: neededFor(data, lost) };
}

export const publicRequests = (data: MatchData) =>
  openRequests(data).map((request) => describe(data, request));

export const handedOverAt = (data: MatchData, { credentials }: Player) =>
  data.handovers?.find(({ holder }) => holder === credentials?.holder)?.at;

export const wasHandedOver = (data: MatchData, credentials: string) =>
  data.handovers?.some(({ oldHashes }) => oldHashes.includes(hashOf(credentials)));

/** A later `askedAt` sends the notices. A holder who has been back since the last is told again. */
function announceRequest(data: MatchData, { credentials, backAt = 0 }: Player): void {
  const { holder } = credentials!;
  const last = data.askedAt?.[holder] ?? 0;
  if (Date.now() < last + QUIET_FOR && backAt <= last) return;
  const seated = Object.entries(data.askedAt ?? {}).filter(([other]) => seatOf(data, other));
  data.askedAt = { ...Object.fromEntries(seated), [holder]: Date.now() };
}

/** Returns the credentials that will open the seat once the others have approved. */
export function askForSeat(data: MatchData, seat: Seat) {
  const player = playerAt(data, seat);
  if (!player.credentials || data.gameover) {
    throw refused('badRequest', 'Only a person’s seat in an unfinished game can be asked for.');
  }
  if (player.isConnected) throw refused('stillHere', 'That seat’s player is at the table now.');
  if (peopleOf(data).length < 2) {
    throw refused('nobodyToAsk', 'No other person has a seat here, so nobody can let you in.');
  }
  const open = openRequests(data);
  const credentials = newCredentials();
  let number: string;
  do number = String(randomInt(100_000, 1_000_000));
  while (open.some((other) => other.number === number));
  const { holder } = player.credentials;
  const request = { holder, number, hash: hashOf(credentials), at: Date.now(), approvals: [] };
  // A stranger's requests must not push out one that the table has begun to approve.
  const kept = open.toSorted((a, b) => a.approvals.length - b.approvals.length);
  data.seatRequests = [...kept.slice(1 - LIMITS.seatRequests), request];
  announceRequest(data, player);
  return { number, credentials };
}

export function withdrawRequest(data: MatchData, credentials: string): void {
  data.seatRequests = openRequests(data).filter(({ hash }) => hash !== hashOf(credentials));
}

/** The seat is no longer its last person's, or their browsers would get new credentials for it. */
function handOver(data: MatchData, lost: Player, { holder, hash }: StoredRequest): void {
  const earlier = data.handovers?.find((it) => it.holder === holder)?.oldHashes ?? [];
  const oldHashes = [...earlier, ...lost.credentials!.hashes].slice(-MOST_OLD_HASHES);
  const others = data.handovers?.filter((it) => it.holder !== holder && seatOf(data, it.holder));
  data.handovers = [...(others ?? []), { holder, at: Date.now(), oldHashes }];
  data.seatRequests = openRequests(data).filter((other) => other.holder !== holder);
  lost.credentials = { holder, hashes: [hash] };
}

export interface RequestAnswer extends SeatProof {
  number: string;
  approve: boolean;
}

/** One refusal ends a request, also one from the seat that it asks for. */
export function answerRequest(data: MatchData, { number, approve, ...proof }: RequestAnswer): void {
  const { holder } = authenticate(data, proof).credentials!;
  const open = openRequests(data);
  const request = open.find((it) => it.number === number);
  if (!request) throw refused('noSuchRequest', 'That request is no longer open.');
  if (!approve || holder === request.holder) {
    data.seatRequests = open.filter((other) => other !== request);
    return;
  }
  const lost = seatOf(data, request.holder)!;
  // To reload the page, or to look at another app, is not to be gone.
  const seconds = Math.ceil(((lost.awaySince ?? 0) + TIMES.handover - Date.now()) / 1000);
  if (seconds > 0) {
    const message = `That seat’s player was here just now: try again in ${seconds} s.`;
    throw refused('justLeft', message, { params: { seconds } });
  }
  request.approvals = [...new Set([...request.approvals, holder])];
  const { approvedBy, needed } = describe(data, request);
  if (approvedBy.length >= needed) handOver(data, lost, request);
}
