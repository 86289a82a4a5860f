import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { HeldSeat, TableInfo } from '../../protocol';
import { toast } from '../../ui';
import { isPersons } from '../table/sitting';
import { readPlace, writePlace } from './place';

/** Somebody whose quick match everyone else has left before its game goes back to the queue. */
export function useRequeue(table: TableInfo, held: HeldSeat | null, isDrafting: boolean): void {
  const { t } = useTranslation('table');
  const [, navigate] = useLocation();
  const { matchID, seats } = table;
  const hasLostSomebody = seats.some(({ name, leftBy }) => !name && leftBy);
  const isDeserted =
    !!held && isDrafting && hasLostSomebody && seats.filter(isPersons).length === 1;
  useEffect(() => {
    const place = isDeserted ? readPlace() : null;
    if (place?.seatedAt !== matchID) return;
    const { ticket, wish } = place;
    writePlace({ ticket, wish, abandon: matchID });
    toast(t('requeued'));
    navigate(`/quick/${wish.game}`, { replace: true });
  }, [isDeserted, matchID, navigate, t]);
}
