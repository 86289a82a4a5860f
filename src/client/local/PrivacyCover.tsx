import { clearAnnouncer } from '@react-aria/live-announcer';
import { Eye } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import { Button, SeatToken } from '../../ui';
import { clearToasts } from '../../ui/Toasts';
import { Page } from '../parts/Page';
import styles from './PrivacyCover.module.css';
import type { SessionProps } from './session-props';

interface PrivacyCoverProps extends SessionProps {
  seat: Seat;
  menu: ReactNode;
}

/** Takes the board's place while the device changes hands. */
export function PrivacyCover({ session, display, seats, seat, menu }: PrivacyCoverProps) {
  const { t } = useTranslation('local');
  const { name } = seats[seat];
  const title = t('cover.title', { name });

  // A toast or an announcement for the previous holder may have named a card.
  useLayoutEffect(() => {
    clearToasts();
    clearAnnouncer('polite');
  }, []);

  return (
    <Page title={title} menu={menu}>
      <div className={styles.cover} data-seat={seat} data-testid="cover">
        <span className={styles.ring}>
          <SeatToken seat={seat} size={72} />
        </span>
        <h1>{title}</h1>
        {!display.isBorrowed && <p>{t(`reason.${display.reason}`, { name })}</p>}
        <Button variant="primary" size="lg" icon={Eye} onPress={() => session.uncover()}>
          {t('cover.show', { name })}
        </Button>
        {display.reason === 'event' && !display.isBorrowed && (
          <Button onPress={() => session.passFor(seat)}>{t('noEvent', { name })}</Button>
        )}
        {display.isBorrowed && (
          <Button onPress={() => session.handOn()}>{t('cancel', { ns: 'client' })}</Button>
        )}
      </div>
    </Page>
  );
}
