import { Bot, UserRound, WifiOff, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import styles from './notices.module.css';
import { SeatsDialog } from './SeatsDialog';
import { emptySeats, type Sitting } from './sitting';
import { useBots } from './useBots';

export function OfflineNotice() {
  const { t } = useTranslation();
  return (
    <div className={styles.notice} role="alert">
      <WifiOff size={18} aria-hidden />
      <p>{t('offline')}</p>
    </div>
  );
}

/** Somebody left in the middle of a game. */
export function EmptySeatNotice({ sitting }: { sitting: Sitting }) {
  const { t } = useTranslation();
  const bots = useBots(sitting);
  const [isOpen, setOpen] = useState(false);
  const [isDismissed, setDismissed] = useState(false);
  const empty = emptySeats(sitting.seats);
  if (isDismissed) return null;
  return (
    <div className={styles.notice} role="status">
      <UserRound size={18} aria-hidden />
      <p>{t('seats.vacant', { count: empty.length })}</p>
      {bots && (
        <Button variant="primary" size="sm" icon={Bot} onPress={() => bots.add(empty)}>
          {t('seats.fill', { count: empty.length })}
        </Button>
      )}
      <Button size="sm" onPress={() => setOpen(true)}>
        {t(bots ? 'invite.title' : 'seats.join')}
      </Button>
      <Button
        variant="quiet"
        size="sm"
        icon={X}
        aria-label={t('ui:dismiss')}
        onPress={() => setDismissed(true)}
      />
      {isOpen && <SeatsDialog sitting={sitting} onClose={() => setOpen(false)} />}
    </div>
  );
}
