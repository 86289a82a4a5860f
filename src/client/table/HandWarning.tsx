import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import { Note } from '../parts/Card';
import { ownerOf } from './seating';
import type { TableSession } from './session';

/** Warns that a bot in one of `seats` would take over somebody's hidden hand. */
export function HandWarning({ session, seats }: { session: TableSession; seats: Seat[] }) {
  const { t } = useTranslation();
  const names = seats.flatMap((seat) => ownerOf(session.table.seats[seat]) ?? []);
  if (!session.hidesHands || names.length === 0) return null;
  return <Note>{t('away.tellsHand', { names })}</Note>;
}
