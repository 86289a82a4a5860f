import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import { Button, Choice, Dialog, SeatName, SeatToken, usePreference } from '../../ui';
import { Note } from '../parts/Card';
import styles from './Players.module.css';
import type { SessionProps } from './session-props';

/** How long bots pause between moves, as a share of the usual time. */
export const PACES = { slow: 2, normal: 1, fast: 0.4, instant: 0 };
const SPEEDS = Object.keys(PACES) as (keyof typeof PACES)[];

export const useBotSpeed = () => usePreference('botSpeed', SPEEDS, 'normal');

/** The bots are paused while this dialog is open. */
export function PlayersDialog({
  session,
  display,
  seats,
  onClose,
}: SessionProps & { onClose(): void }) {
  const { t } = useTranslation('local');
  const [speed, setSpeed] = useBotSpeed();
  const hasBots = session.match.people.length < seats.length;
  useEffect(() => session.pause(), [session]);

  function action(seat: Seat) {
    const { bot } = session.save.seats[seat];
    if (bot) return <Note>{t(`new.kind.${bot}`)}</Note>;
    if (seat === display.seat) return <Note>{t('players.onScreen')}</Note>;
    function take() {
      session.handTo(seat);
      onClose();
    }
    return (
      <Button
        size="sm"
        aria-label={t('players.switchTo', { name: seats[seat].name })}
        onPress={take}
      >
        {t('players.switch')}
      </Button>
    );
  }

  return (
    <Dialog size="sm" title={t('players.title')} onClose={onClose}>
      <div className={styles.players}>
        {session.match.people.length > 1 && <Note>{t('players.help')}</Note>}
        <ul>
          {seats.map((info, seat) => (
            <li key={seat}>
              <SeatToken seat={seat} />
              <SeatName info={info} />
              {action(seat)}
            </li>
          ))}
        </ul>
        {hasBots && (
          <Choice
            label={t('speed.label')}
            help={t('speed.help')}
            options={SPEEDS.map((value) => ({ value, label: t(`speed.${value}`) }))}
            value={speed}
            onChange={setSpeed}
          />
        )}
      </div>
    </Dialog>
  );
}
