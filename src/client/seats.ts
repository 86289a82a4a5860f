// Keeps the seats that this browser remembers in line with what the server knows.
import { LIMITS, type SeatClaim, type SeatStanding, type Table } from '../protocol';
import { fetchStandings } from './lobby';
import { forgetSeat, rememberedSeats, rememberSeat } from './memory';
import { rememberRemoval } from './removals';
import { countStanding } from './stats/counting';

export interface MyGame extends SeatStanding {
  table: Table;
}

function settle({ matchID, credentials }: SeatClaim, standing: SeatStanding) {
  const { playerID, mayReturn, removedAs } = standing;
  if (removedAs !== undefined) rememberRemoval(matchID, removedAs);
  const known = rememberedSeats().find((seat) => seat.matchID === matchID);
  // Another seat has been taken there while the answer was on its way.
  if (known && known.credentials !== credentials) return;
  if (playerID === null && !mayReturn) return forgetSeat(matchID);
  if (known && (known.left ? mayReturn : known.playerID === playerID)) return;
  rememberSeat({ matchID, credentials, playerID: playerID ?? '', left: mayReturn });
}

/** Asks where some credentials sit now, and remembers the answer. */
export async function checkSeat(claim: SeatClaim): Promise<SeatStanding> {
  const [standing] = await fetchStandings([claim]);
  settle(claim, standing);
  return standing;
}

/** A finished match no longer changes, so it is asked about once a visit. */
const finished = new Map<string, MyGame>();

export async function fetchMyGames(): Promise<MyGame[]> {
  const claims = rememberedSeats().filter(({ matchID }) => !finished.has(matchID));
  const running = new Map<string, MyGame>();
  for (let start = 0; start < claims.length; start += LIMITS.page) {
    const page = claims.slice(start, start + LIMITS.page);
    for (const [index, standing] of (await fetchStandings(page)).entries()) {
      const { table, matchID } = standing;
      // It may have been forgotten while the answer was on its way.
      if (!rememberedSeats().some((seat) => seat.matchID === matchID)) continue;
      settle(page[index], standing);
      countStanding(standing);
      if (table) (table.finished ? finished : running).set(matchID, { ...standing, table });
    }
  }
  return rememberedSeats().flatMap(
    ({ matchID }) => running.get(matchID) ?? finished.get(matchID) ?? [],
  );
}
