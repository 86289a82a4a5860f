import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import { Aside } from '../parts/Card';
import { ownerOf, type Sitting } from './sitting';

/** Beside a button that seats a bot, where the bot would take over somebody's hidden hand. */
export function HandWarning({ sitting, seats }: { sitting: Sitting; seats: Seat[] }) {
  const { t } = useTranslation();
  const names = seats.flatMap((seat) => ownerOf(sitting.table.seats[seat]) ?? []);
  if (!sitting.hidesHands || names.length === 0) return null;
  return <Aside>{t('away.tellsHand', { names })}</Aside>;
}
