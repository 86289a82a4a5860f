import { useEffect } from 'react';
import { isDraft, waitingFor, type MatchView, type Rules } from '../../games/core';
import type { HeldSeat, TableInfo } from '../../protocol';
import { request, tablePath } from '../api';
import { usePersonID } from '../person/stored-person';

async function closeNotifications(matchID: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  const shown = await registration?.getNotifications?.({ tag: tablePath(matchID) });
  for (const notification of shown ?? []) notification.close();
}

/** Changes whenever the server may have a new notice for `seat`. */
function newsFor(rules: Rules, table: TableInfo, G: MatchView | null, seat: number): string {
  if (table.finished) return 'ended';
  if (!table.started || !G) return 'seated';
  return waitingFor(rules, G).includes(seat) ? `move ${isDraft(G) || G.turn}` : 'began';
}

/** Tells the server that the player has the table before their eyes, so none of their devices rings. */
export function useLooking(
  rules: Rules,
  held: HeldSeat | null,
  table: TableInfo,
  G: MatchView | null,
) {
  const hasPerson = usePersonID() !== null;
  const { matchID, playerID, credentials } = held ?? {};
  const news = newsFor(rules, table, G, Number(playerID));
  useEffect(() => {
    if (!matchID || !hasPerson) return;
    function report() {
      if (document.hidden || !document.hasFocus()) return;
      // At worst, a needless notice is shown.
      void Promise.allSettled([
        request(`/tables/${matchID}/looking`, { playerID, credentials }),
        closeNotifications(matchID!),
      ]);
    }
    report();
    const listening = new AbortController();
    for (const event of ['focus', 'visibilitychange']) {
      addEventListener(event, report, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [matchID, playerID, credentials, news, hasPerson]);
}
