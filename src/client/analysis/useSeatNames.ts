import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Translator } from '../../games/core';
import type { SeatInfo } from '../../ui';

/** Names each seat by its role, which is how people at a table tell the pawns apart. */
export function useSeatNames(game: string, players: { role: string }[]) {
  const { t } = useTranslation([game, `${game}/analysis`, 'analysis', 'records', 'review']);
  const roles = players.map(({ role }) => role).join();
  return useMemo(() => {
    const seats = roles
      .split(',')
      .map((role): SeatInfo => ({ name: t(`role.${role}.name`), kind: 'person', connected: true }));
    // A problem may be about a seat that is not there.
    const nameOf = (seat: number) => seats[seat]?.name ?? String(seat);
    return { seats, translator: { t, nameOf } satisfies Translator };
  }, [roles, t]);
}
