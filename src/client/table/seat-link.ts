// A seat's private link. Its secret is in the fragment, which a browser sends to no server.
import i18next from 'i18next';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { Problem, SeatClaim, SeatProof } from '../../protocol';
import { toast } from '../../ui';
import { rememberedName, rememberName } from '../stored-name';
import { rememberedSeat } from '../stored-seats';
import { problemOf } from '../problems';
import { useQuery } from '../useQuery';
import { checkSeat } from '../seat-sync';

const PREFIX = '#seat=';

export const seatFragment = ({ credentials }: SeatProof) => PREFIX + credentials;

/** Returns the i18next key of what to tell the player. Throws if the server has not answered. */
async function claimSeat(claim: SeatClaim): Promise<string | null> {
  const own = rememberedSeat(claim.matchID);
  // The credentials that this browser already holds would be lost for good.
  if (own && own.credentials !== claim.credentials) return 'device.occupied';
  try {
    const { table, playerID, mayReturn } = await checkSeat(claim);
    const name = playerID && table?.seats[Number(playerID)].name;
    if (name && !rememberedName()) rememberName(name);
    // A notice offers a seat that was left.
    if (mayReturn) return null;
    return playerID === null ? 'device.stale' : 'device.arrived';
  } catch (error) {
    if (['badRequest', 'tooLarge'].includes(problemOf(error).code)) return 'device.stale';
    throw error;
  }
}

/** Takes up the seat that the address names. The secret stays there until that has worked. */
export function useSeatLink(matchID: string): { isArriving: boolean; problem?: Problem } {
  const hash = useLocationProperty(() => location.hash);
  const isArriving = hash.startsWith(PREFIX);
  const { problem } = useQuery(isArriving && ['seat link', matchID, hash], async () => {
    const outcome = await claimSeat({ matchID, credentials: hash.slice(PREFIX.length) });
    if (location.hash !== hash) return;
    if (outcome) toast(i18next.t(outcome));
    history.replaceState(null, '', location.pathname);
  });
  return { isArriving, problem };
}
