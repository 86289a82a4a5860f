import { EyeOff, SaveOff, TriangleAlert, Users } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isDraft } from '../../games/core';
import { Button, SeatToken, useAnnounce } from '../../ui';
import { localStore } from '../../ui/storage';
import { Notice } from '../table/Notice';
import styles from './Notices.module.css';
import { PlayersDialog } from './PlayersDialog';
import type { SessionProps } from './session-props';

/** Shown to someone who still has the device, though the game needs another person or a bot. */
function Handover({
  session,
  display: { next, reason, isBorrowed, mayHide, seat },
  seats,
}: SessionProps) {
  const { t } = useTranslation('local');
  if (isBorrowed) {
    return (
      <div className={styles.notice} data-testid="handover">
        <p role="status">
          <SeatToken seat={seat!} size={24} />
          {t('borrowed.text', { name: seats[seat!].name })}
        </p>
        <Button size="sm" variant="primary" onPress={() => session.handOn()}>
          {t('borrowed.done')}
        </Button>
      </div>
    );
  }
  if (!mayHide) return null;
  const name = next !== null && seats[next].name;
  return (
    <div className={styles.notice} data-testid="handover">
      <p role="status">
        {next !== null && <SeatToken seat={next} size={24} />}
        {t(next === null ? 'reason.bot' : `reason.${reason}`, { name })}
      </p>
      <div className={styles.buttons}>
        {next !== null && reason === 'event' && (
          <Button size="sm" onPress={() => session.passFor(next)}>
            {t('noEvent', { name })}
          </Button>
        )}
        <Button
          key={reason}
          size="sm"
          variant="primary"
          icon={EyeOff}
          autoFocus
          onPress={() => session.handOn()}
        >
          {t('handOn')}
        </Button>
      </div>
    </div>
  );
}

/** The game has stopped for an untold event, so everyone is asked and nobody is named. */
function Pause(props: SessionProps) {
  const { t } = useTranslation('local');
  const [isChoosing, setChoosing] = useState(false);
  const { session, display } = props;
  return (
    <div className={styles.notice} data-testid="handover">
      <p role="status">{t('pause.text')}</p>
      <div className={styles.buttons}>
        <Button size="sm" onPress={() => session.passForAll()}>
          {t('pause.pass')}
        </Button>
        {display.seat === null ? (
          <Button size="sm" icon={Users} onPress={() => setChoosing(true)}>
            {t('pause.take')}
          </Button>
        ) : (
          <Button
            size="sm"
            variant="primary"
            icon={EyeOff}
            autoFocus
            onPress={() => session.handOn()}
          >
            {t('handOn')}
          </Button>
        )}
      </div>
      {isChoosing && <PlayersDialog {...props} onClose={() => setChoosing(false)} />}
    </div>
  );
}

/** Blocked storage is the player's own setting, so this notice offers no retry. */
function BlockedNotice() {
  const { t } = useTranslation('local');
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const text = t('trouble.blocked');
  return <Notice role="status" icon={SaveOff} text={text} onDismiss={() => setDismissed(true)} />;
}

export function Notices(props: SessionProps) {
  const { t } = useTranslation('local');
  const { session, display, seats } = props;
  const { seat, trouble } = display;
  const isPaused = display.isPausedForAnyone && !display.isBorrowed;
  const { isBlocked } = localStore;
  const isPlaying = !isDraft(display.view) && !display.view.result;

  // With open hands the board changes seats with no other sign that a screen reader would notice.
  const announce = useAnnounce();
  const sayHolder = useEffectEvent(() => {
    const isNews = isPlaying && seat !== null && session.match.people.length > 1;
    if (isNews) announce(t('players.holder', { name: seats[seat].name }));
  });
  useEffect(() => sayHolder(), [seat]);

  return (
    <aside className={styles.notices} aria-label={t('notices')}>
      {isBlocked && <BlockedNotice />}
      {trouble && !(isBlocked && trouble === 'unstored') && (
        <div className={styles.trouble}>
          <p role="alert">
            <TriangleAlert size={18} aria-hidden />
            {t(`trouble.${trouble}`)}
          </p>
          <Button size="sm" onPress={() => session.retry()}>
            {t('trouble.retry')}
          </Button>
        </div>
      )}
      {display.botTrouble && (
        <Notice
          role="alert"
          icon={TriangleAlert}
          text={t(`trouble.${display.botTrouble}`)}
          onDismiss={() => session.dismissBotTrouble()}
        />
      )}
      {isPaused && <Pause {...props} />}
      {isPlaying && !isPaused && seat !== null && <Handover {...props} />}
    </aside>
  );
}
