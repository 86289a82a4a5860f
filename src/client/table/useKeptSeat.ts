import type { TableInfo } from '../../protocol';
import { rememberedSeat } from '../stored-seats';
import { useQuery } from '../useQuery';
import { checkSeat, findKeptSeat } from '../seat-sync';

/** Follows whether a rematch keeps a seat for this browser, as its kept seats come and go. */
export function useKeptSeat({ matchID, seats }: TableInfo, isScreen: boolean): void {
  const kept = seats.filter(({ keptFor }) => keptFor).length;
  useQuery(!isScreen && ['kept seat', matchID, kept], async () => {
    const known = rememberedSeat(matchID);
    if (known?.isInvited) await checkSeat(known);
    else if (!known && kept > 0) await findKeptSeat(matchID);
  });
}
