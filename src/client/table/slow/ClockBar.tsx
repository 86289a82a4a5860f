import { Bot } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../../games/core';
import { Button, CloseButton, useCompact } from '../../../ui';
import { localeFor, sayTime } from '../../../ui/say-time';
import { pauseAt, sayAwaited, sayClock } from '../../clock-words';
import { useIsLinkOffered } from '../../person/LinkOffer';
import { useServerTime } from '../../time';
import { useAction } from '../../useAction';
import { HandWarning } from '../HandWarning';
import type { TableSession } from '../session';
import { useBots } from '../useBots';
import { MayClose, NextSteps } from './AfterTurn';
import { skipUnnamed } from './api';
import styles from './ClockBar.module.css';
import { PauseButton } from './PauseButton';

/** Lets the game go on without somebody whose time is up. `null` is the holder of an untold event. */
function GoOnButton({ session, seat }: { session: TableSession; seat: Seat | null }) {
  const { t } = useTranslation('table');
  const { run } = useAction();
  const bots = useBots(session);
  if (seat === null) {
    return (
      <Button
        size="sm"
        tip={t('slow.skipTip')}
        onPress={() => run(() => skipUnnamed(session.held!))}
      >
        {t('slow.skip')}
      </Button>
    );
  }
  return (
    <Button size="sm" icon={Bot} onPress={() => bots!.add([seat])}>
      {t('slow.standIn', { name: session.seats[seat].name })}
    </Button>
  );
}

/** Below a slow table: whose clock runs, the time left, and what can be done meanwhile. */
export function ClockBar({ session, awaited }: { session: TableSession; awaited: Seat[] }) {
  const { t, i18n } = useTranslation(['client', 'table']);
  const now = useServerTime();
  // On a phone, whoever stays to study the board needs the room.
  const [isStaying, setStaying] = useState(false);
  const [isCompact, isLinkOffered] = [useCompact(), useIsLinkOffered()];
  const { table, held, own, seat } = session;
  const waits = table.slow!.awaited;
  const pause = pauseAt(table, now);
  const isOwn = seat !== null && awaited.includes(seat);
  // The player may be the unnamed holder, and has a move to make in any case.
  const overdue = waits.filter((wait) => held && !pause && !isOwn && now >= wait.dueAt);
  // A phone has room for one offer at a time.
  const isCrowded = isCompact && (isLinkOffered || pause !== undefined);
  // While bots play, the player's move may be seconds away.
  const mayLeave = held !== null && !isOwn && waits.length > 0 && !isStaying && !isCrowded;

  function clock() {
    if (pause) {
      const until = sayTime(pause.until, localeFor(i18n.language));
      return t('table:slow.paused', { name: pause.by, until });
    }
    const dueAt = isOwn ? own?.dueAt : waits.map((wait) => wait.dueAt).sort((a, b) => a - b)[0];
    return dueAt && sayClock(t, dueAt, now);
  }
  const whose = isOwn ? t('yourMove') : sayAwaited(t, table, awaited);

  return (
    <section className={styles.bar} aria-label={t('pace.table')}>
      <div className={styles.words}>
        <p role="timer">{[whose, clock()].filter(Boolean).join(' · ')}</p>
        <p role="status">{mayLeave && <MayClose />}</p>
        <HandWarning session={session} seats={overdue.flatMap((wait) => wait.seat ?? [])} />
      </div>
      <div className={styles.buttons}>
        {overdue.map((wait) => (
          <GoOnButton key={wait.seat} session={session} seat={wait.seat} />
        ))}
        {mayLeave && <NextSteps matchID={table.matchID} />}
        {held && <PauseButton held={held} isPaused={pause !== undefined} />}
        {mayLeave && <CloseButton label={t('ui:dismiss')} onPress={() => setStaying(true)} />}
      </div>
    </section>
  );
}
