// Keeps the seats that this browser remembers in line with what the server knows.
import { PERSON_LIMITS } from '../person-protocol';
import { LIMITS, type SeatClaim, type SeatStanding, type TableInfo } from '../protocol';
import { fetchStandings, returnToSeat } from './api';
import {
  forgetSeat,
  rememberedSeat,
  rememberEnded,
  rememberSeat,
  storedEnded,
  storedSeats,
} from './stored-seats';
import { rememberLoss } from './person/stored-person';
import { rememberRemoval } from './removals';
import { countStanding } from './stats/counting';

export interface MyGame extends SeatStanding {
  table: TableInfo;
}

function storeStanding({ matchID, credentials }: SeatClaim, standing: SeatStanding) {
  const { playerID, mayReturn, isInvited, removedAs } = standing;
  if (removedAs !== undefined) rememberRemoval(matchID, removedAs);
  if (standing.isHandedOver) rememberLoss(matchID);
  const known = rememberedSeat(matchID);
  // Another seat has been taken there while the answer was on its way.
  if (known && known.credentials !== credentials) return;
  if (playerID === null && !mayReturn) return forgetSeat(matchID);
  const isSame = known?.left
    ? mayReturn && known.isInvited === isInvited
    : known?.playerID === playerID;
  if (isSame) return;
  rememberSeat({ matchID, credentials, playerID: playerID ?? '', left: mayReturn, isInvited });
}

/** Asks which seat some credentials hold now, and stores the answer. */
export async function checkSeat(claim: SeatClaim): Promise<SeatStanding> {
  const [standing] = await fetchStandings([claim]);
  storeStanding(claim, standing);
  return standing;
}

/** Takes a seat that was left or kept. After a refusal too, the stored seat is updated. */
export const takeSeatBack = (claim: SeatClaim) =>
  returnToSeat(claim).finally(() => checkSeat(claim));

async function fetchAllStandings(claims: SeatClaim[]): Promise<SeatStanding[]> {
  const standings = [];
  for (let start = 0; start < claims.length; start += LIMITS.page) {
    standings.push(...(await fetchStandings(claims.slice(start, start + LIMITS.page))));
  }
  return standings;
}

/** A rematch keeps seats under the last game's credentials. Finds those seats, and stores them. */
async function findRematchSeats(claims: SeatClaim[]): Promise<SeatStanding[]> {
  return (await fetchAllStandings(claims)).filter((standing, index) => {
    const { matchID, table, playerID, isInvited } = standing;
    const isFound =
      (isInvited ?? playerID !== null) && !table!.finished && !rememberedSeat(matchID);
    if (isFound) storeStanding(claims[index], standing);
    return isFound;
  });
}

/** Looks for a seat that this rematch keeps for this browser. */
export async function findKeptSeat(matchID: string): Promise<void> {
  const recent = new Set(storedSeats.read().map(({ credentials }) => credentials));
  const claims = [...recent].map((credentials) => ({ matchID, credentials }));
  await findRematchSeats(claims.slice(0, LIMITS.page));
}

/** For this long, the latest game's teammates are expected to ask for a rematch. */
const REMATCH_WATCH = 10 * 60_000;

/** A finished match changes only by getting a rematch, so most are asked about once a visit. */
const finished = new Map<string, { game: MyGame; since: number }>();

/** By seat, since two people who share this browser may have played the same game. */
const keyOf = ({ matchID, credentials }: SeatClaim) => `${matchID} ${credentials}`;

function mayHaveChanged(claim: SeatClaim, index: number): boolean {
  const known = finished.get(keyOf(claim));
  if (!known) return true;
  return index === 0 && !known.game.table.nextMatchID && Date.now() < known.since + REMATCH_WATCH;
}

export async function fetchMyGames(): Promise<MyGame[]> {
  // The person's history has the rest, so that this costs no more as games pile up.
  const endedEarlier = storedEnded.read().slice(PERSON_LIMITS.finished);
  const claims = storedSeats
    .read()
    .filter(mayHaveChanged)
    .filter(({ matchID }) => !endedEarlier.includes(matchID));
  const standings = await fetchAllStandings(claims);
  const rematches: SeatClaim[] = [];
  for (const [index, standing] of standings.entries()) {
    // The seat may have been forgotten while the answer was on its way.
    if (!rememberedSeat(standing.matchID)) continue;
    storeStanding(claims[index], standing);
    countStanding(standing);
    const next = standing.table?.nextMatchID;
    if (next && !rememberedSeat(next)) rematches.push({ ...claims[index], matchID: next });
  }

  rememberEnded(standings.filter(({ table }) => table?.finished).map(({ matchID }) => matchID));

  const running = new Map<string, MyGame>();
  for (const standing of [...standings, ...(await findRematchSeats(rematches))]) {
    const { matchID, table } = standing;
    const seat = rememberedSeat(matchID);
    if (!table || !seat) continue;
    const game = { ...standing, table };
    if (!table.finished) running.set(matchID, game);
    else finished.set(keyOf(seat), { since: Date.now(), ...finished.get(keyOf(seat)), game });
  }
  return storedSeats
    .read()
    .flatMap((seat) => running.get(seat.matchID) ?? finished.get(keyOf(seat))?.game ?? []);
}
