import { Bot } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { TIMES, type Problem } from '../../protocol';
import type { QuickWaiting, QuickWish } from '../../quick-protocol';
import { Button, SeatName, SeatToken } from '../../ui';
import { Note, Card } from '../parts/Card';
import { sayProblem } from '../problems';
import seatStyles from '../table/SeatList.module.css';
import { sayDuration } from '../time';
import styles from './quick.module.css';
import { sayWish } from './queue-words';

interface WaitingProps {
  wish: QuickWish;
  /** `null` until the server has answered, as after a reload. */
  status: QuickWaiting | null;
  problem?: Problem;
  onFill(): void;
  onLeave(): void;
}

export function Waiting({ wish, status, problem, onFill, onLeave }: WaitingProps) {
  const { t } = useTranslation();
  const { waiting = [], you, botsIn = TIMES.quickWait } = status ?? {};
  const isSeating = botsIn === 0 || waiting.length === wish.numPlayers;

  function progress() {
    if (problem) return sayProblem(problem);
    if (!status) return t('loading');
    return isSeating ? t('quick.seating') : t('quick.botsIn', { time: sayDuration(botsIn) });
  }
  return (
    <Card title={t('quick.searching')}>
      <Note>{sayWish(t, wish)}</Note>
      <ol className={seatStyles.seats} aria-label={t('quick.party')}>
        {Array.from({ length: wish.numPlayers }, (_, seat) => (
          <li key={seat} data-kind={seat < waiting.length ? 'person' : 'empty'}>
            <SeatToken seat={seat} size={32} />
            {seat < waiting.length ? (
              <SeatName
                info={{ name: waiting[seat], kind: 'person', connected: true }}
                you={seat === you}
              />
            ) : (
              t('quick.looking')
            )}
          </li>
        ))}
      </ol>
      <p className="sr-only" role="status">
        {status && t('table:party', { names: waiting })}
      </p>
      <div className={styles.countdown} role="timer">
        <div style={{ scale: `${isSeating ? 1 : 1 - botsIn / TIMES.quickWait} 1` }} />
        {progress()}
      </div>
      <div className={styles.actions}>
        <Button onPress={onLeave}>{t('quick.leave')}</Button>
        <Button variant="primary" icon={Bot} onPress={onFill}>
          {t('quick.fill')}
        </Button>
      </div>
    </Card>
  );
}
