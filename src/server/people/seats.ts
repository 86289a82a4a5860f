// A person's seats. No credentials are stored, so a browser's are worked out from its person's key.
import { createHmac } from 'node:crypto';
import { PERSON_LIMITS, type PersonSeat } from '../../person-protocol';
import type { SeatClaim } from '../../protocol';
import { createYieldQueue } from '../limits/yield-queue';
import { hashOf, holds } from '../matches/credentials';
import { claimantsOf, playersOf, type MatchData, type SeatKeys } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { eachMatchOf, matchesOf } from '../storage/person-seats';
import type { Caller, People } from './people';

/** Beside the first. A browser whose hash was dropped gets it back when it next asks. */
const MOST_HASHES = 10;

/** One request can change many matches. */
const yieldToMoves = createYieldQueue();

/** They depend on no match, since a rematch takes the credentials of the match before it. */
const credentialsFor = ({ code }: Caller, { holder }: SeatKeys) =>
  createHmac('sha256', code).update(holder).digest('base64url').slice(0, 24);

const hashFor = (caller: Caller, keys: SeatKeys) => hashOf(credentialsFor(caller, keys));

function admit(caller: Caller, keys: SeatKeys): void {
  const hash = hashFor(caller, keys);
  if (!keys.hashes.includes(hash)) keys.hashes.push(hash);
  if (keys.hashes.length > 1 + MOST_HASHES) keys.hashes.splice(1, 1);
}

const keysOf = (data: MatchData, personID: string): SeatKeys[] =>
  claimantsOf(data)
    .map(({ credentials }) => credentials!)
    .filter((keys) => keys.personID === personID);

/** Leaves `updatedAt` alone, since the timers count from it. */
async function editKeys(matches: Matches, matchID: string, edit: (data: MatchData) => unknown) {
  await yieldToMoves();
  await matches.withLockIfFound(matchID, async (data) => {
    const before = JSON.stringify(data);
    await edit(data);
    if (JSON.stringify(data) !== before) await matches.save(matchID, data);
  });
}

/** A seat stays with its first person, or whoever had seen its link could keep it after a revoke. */
export const tieSeat = (matches: Matches, caller: Caller, { matchID, credentials }: SeatClaim) =>
  editKeys(matches, matchID, (data) => {
    const keys = claimantsOf(data).find((person) => holds(person, credentials))?.credentials;
    if (!keys || keys.personID) return;
    keys.personID = caller.id;
    admit(caller, keys);
  });

/** The seat that a person has at a table, or else one that they may take. */
function seatAt(data: MatchData, personID: string) {
  const places = [
    { people: data.players },
    { people: data.expected, left: true, isInvited: true },
    { people: data.gameover ? {} : data.leavers, left: true },
  ];
  for (const { people, ...standing } of places) {
    for (const { id } of playersOf(data)) {
      const keys = people?.[id]?.credentials;
      if (keys?.personID === personID) return { keys, playerID: String(id), ...standing };
    }
  }
  return undefined;
}

/** Their seats at unfinished tables and at the last to end, with credentials for this key. */
export async function seatsOf(matches: Matches, people: People, caller: Caller) {
  const seats: PersonSeat[] = [];
  const latest = (finished: boolean, limit: number) =>
    matchesOf(matches.store.db, caller.id, { finished, limit });
  const running = await latest(false, PERSON_LIMITS.running);
  for (const { matchID, data } of [...running, ...(await latest(true, PERSON_LIMITS.finished))]) {
    const found = seatAt(data, caller.id);
    if (!found) continue;
    const { keys, ...seat } = found;
    if (!keys.hashes.includes(hashFor(caller, keys))) {
      await editKeys(matches, matchID, async (data) => {
        // The key may have been revoked since this request came.
        if (!(await people.find(caller.code))) return;
        for (const keys of keysOf(data, caller.id)) admit(caller, keys);
      });
    }
    seats.push({ matchID, ...seat, credentials: credentialsFor(caller, keys) });
  }
  return seats;
}

async function editAllKeys(matches: Matches, personID: string, edit: (keys: SeatKeys) => void) {
  for await (const matchID of eachMatchOf(matches.store.db, personID)) {
    await editKeys(matches, matchID, (data) => keysOf(data, personID).forEach(edit));
  }
}

/** From now on, only the credentials of this key open their seats. */
export const revokeSeats = (matches: Matches, caller: Caller) =>
  editAllKeys(matches, caller.id, (keys) => (keys.hashes = [hashFor(caller, keys)]));

/** `check` runs under each match's lock, and throws to stop. */
export const handOverSeats = (
  matches: Matches,
  fromID: string,
  intoID: string,
  check: () => void,
) =>
  editAllKeys(matches, fromID, (keys) => {
    check();
    keys.personID = intoID;
  });
