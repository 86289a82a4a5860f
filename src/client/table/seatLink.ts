// A seat's private link. Its secret is in the fragment, which a browser sends to no server.
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { SeatProof } from '../../protocol';
import { toast } from '../../ui';
import { rememberedName, rememberedSeats, rememberName } from '../memory';
import { problemOf, sayProblem } from '../problems';
import { checkSeat } from '../seats';

const PREFIX = '#seat=';

export const seatFragment = ({ credentials }: SeatProof) => PREFIX + credentials;

/** Takes up the seat that the address names, and says whether that is still under way. */
export function useSeatLink(matchID: string): boolean {
  const { t } = useTranslation();
  const hash = useLocationProperty(() => location.hash);
  const credentials = hash.startsWith(PREFIX) ? hash.slice(PREFIX.length) : null;

  useEffect(() => {
    if (credentials === null) return;
    async function takeUp(credentials: string) {
      const own = rememberedSeats().find((seat) => seat.matchID === matchID);
      // Its own credentials would be lost for good.
      if (own && own.credentials !== credentials) return t('device.occupied');
      const { table, playerID, mayReturn } = await checkSeat({ matchID, credentials });
      const name = playerID && table?.seats[Number(playerID)].name;
      if (name && !rememberedName()) rememberName(name);
      // A notice offers a seat that was left.
      return mayReturn ? null : t(playerID === null ? 'device.stale' : 'device.arrived');
    }
    void takeUp(credentials)
      .catch((error) => sayProblem(problemOf(error)))
      .then((outcome) => {
        if (outcome) toast(outcome);
        history.replaceState(null, '', location.pathname);
      });
  }, [credentials, matchID, t]);

  return credentials !== null;
}
