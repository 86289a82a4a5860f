import { Bot, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog } from '../../../ui';
import { HandWarning } from '../HandWarning';
import { Notice } from '../Notice';
import { emptySeats } from '../seating';
import type { TableSession } from '../session';
import { useBots } from '../useBots';
import { JoinSign } from './JoinSign';

/** A seat has come free in the middle of a game, so the screen shows how to join again. */
export function ScreenVacancy({ session }: { session: TableSession }) {
  const { t } = useTranslation();
  const bots = useBots(session);
  const [isDismissed, setDismissed] = useState(false);
  const empty = emptySeats(session.seats);
  if (isDismissed) return null;
  const footer = bots && (
    <Button icon={Bot} onPress={() => bots.add(empty)}>
      {t('seats.fill', { count: empty.length })}
    </Button>
  );
  return (
    <Dialog title={t('table:screen.scan')} onClose={() => setDismissed(true)} footer={footer}>
      <JoinSign table={session.table} />
      {bots && <HandWarning session={session} seats={empty} />}
    </Dialog>
  );
}

/** Tells a phone with no seat at a screen's full table how to get its seat back. */
export function LostPhoneNotice() {
  const { t } = useTranslation('table');
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <Notice
      role="status"
      icon={Smartphone}
      text={t('phone.lost')}
      onDismiss={() => setDismissed(true)}
    />
  );
}
