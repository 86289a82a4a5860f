import { Bot, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, CloseButton, Dialog } from '../../../ui';
import styles from '../notices.module.css';
import { emptySeats, type Sitting } from '../sitting';
import { useBots } from '../useBots';
import { JoinSign } from './JoinSign';

/** A seat has come free in the middle of a game, so the screen shows the way in again. */
export function ScreenVacancy({ sitting }: { sitting: Sitting }) {
  const { t } = useTranslation();
  const bots = useBots(sitting);
  const [isDismissed, setDismissed] = useState(false);
  const empty = emptySeats(sitting.seats);
  if (isDismissed) return null;
  const footer = bots && (
    <Button icon={Bot} onPress={() => bots.add(empty)}>
      {t('seats.fill', { count: empty.length })}
    </Button>
  );
  return (
    <Dialog title={t('table:screen.scan')} onClose={() => setDismissed(true)} footer={footer}>
      <JoinSign table={sitting.table} />
    </Dialog>
  );
}

/** For a phone with no seat at a screen's full table. */
export function LostPhoneNotice() {
  const { t } = useTranslation('table');
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div className={styles.notice} role="status">
      <Smartphone size={18} aria-hidden />
      <p>{t('phone.lost')}</p>
      <CloseButton label={t('ui:dismiss')} onPress={() => setDismissed(true)} />
    </div>
  );
}
