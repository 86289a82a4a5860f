import { Smartphone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../games/core';
import { Button } from '../../../ui';
import { useAction } from '../../useAction';
import type { TableSession } from '../session';
import { releaseSeat } from './screens';

interface ReleaseButtonProps {
  session: TableSession;
  seat: Seat;
  onReleased?(): void;
}

/** Lets the big screen free the seat of somebody whose phone is lost or dead. */
export function ReleaseButton({ session, seat, onReleased }: ReleaseButtonProps) {
  const { t } = useTranslation('table');
  const { run } = useAction();
  const { screen, table, seats } = session;
  if (!screen || table.seats[seat].standInAt === undefined) return null;
  return (
    <Button
      size="sm"
      icon={Smartphone}
      tip={t('release.tip', { name: seats[seat].name })}
      onPress={() => run(() => releaseSeat(screen, seat).then(onReleased))}
    >
      {t('release.button')}
    </Button>
  );
}
