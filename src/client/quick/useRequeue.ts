import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { HeldSeat, TableInfo } from '../../protocol';
import { toast } from '../../ui';
import { isHeldByPerson } from '../table/seating';
import { readEntry, writeEntry } from './entry';

/** Somebody whose quick match everyone else has left before its game goes back to the queue. */
export function useRequeue(table: TableInfo, held: HeldSeat | null, isDrafting: boolean): void {
  const { t } = useTranslation('table');
  const [, navigate] = useLocation();
  const { matchID, seats } = table;
  const hasLostSomebody = seats.some(({ name, leftBy }) => !name && leftBy);
  const isDeserted =
    !!held && isDrafting && hasLostSomebody && seats.filter(isHeldByPerson).length === 1;
  useEffect(() => {
    const entry = isDeserted ? readEntry() : null;
    if (entry?.seatedAt !== matchID) return;
    const { ticket, wish } = entry;
    writeEntry({ ticket, wish, abandon: matchID });
    toast(t('requeued'));
    navigate(`/quick/${wish.game}`, { replace: true });
  }, [isDeserted, matchID, navigate, t]);
}
