import { useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { isDraft, readJournal, type AnyMove, type Translator } from '../../games/core';
import { Button, TapShield, toast } from '../../ui';
import { findGameUi } from '../games';
import { Message } from '../pages/messages';
import { useWakeLock } from '../parts/useWakeLock';
import styles from '../table/frame.module.css';
import { sayRefusal } from '../table/refusals';
import { RulesDialog } from '../table/RulesDialog';
import { useRulesDialog } from '../table/useRulesDialog';
import { PrivacyCover } from './PrivacyCover';
import { Drafting } from './Drafting';
import { useHotSeatPolicy } from './hot-seat-policy';
import { LocalBoard } from './LocalBoard';
import { LocalMenu } from './LocalMenu';
import { Notices } from './Notices';
import { PACES, useBotSpeed } from './PlayersDialog';
import type { Restored } from './restore';
import { describeLocalSeats } from './seats';
import { readSaveText } from './save-store';
import { LocalSession } from './session';
import { thinkInWorker } from './think';

interface OpenGameProps {
  id: string;
  restored: Restored;
  reopen(): void;
}

export function OpenGame({ id, restored, reopen }: OpenGameProps) {
  const { save, descriptor } = restored;
  const game = findGameUi(save.game)!;
  const policy = useHotSeatPolicy(game);
  const session = useMemo(
    () => new LocalSession(id, restored, policy, thinkInWorker),
    [id, restored, policy],
  );
  const { t } = useTranslation('local');
  const { t: tGame } = useTranslation(save.game);
  const { t: tClient } = useTranslation();
  const [speed] = useBotSpeed();
  useEffect(() => session.setPace(PACES[speed]), [session, speed]);
  const display = useSyncExternalStore(session.run, () => session.display);
  const { seat, view, log, coveredFor, trouble } = display;
  // A team can talk for longer than a tablet stays awake.
  useWakeLock(session.isShared && !isDraft(view) && !view.result);

  const { rules, openRules } = useRulesDialog();
  const journal = useMemo(() => readJournal(log), [log]);
  const seats = useMemo(() => describeLocalSeats(tClient, save.seats), [tClient, save]);
  const translator = useMemo<Translator>(
    () => ({ t: tGame, nameOf: (named) => seats[named].name }),
    [tGame, seats],
  );
  const play = useCallback(
    async (...moves: AnyMove[]) => {
      const refusal = session.play(seat!, ...moves);
      if (refusal && session.display.trouble !== 'overtaken') {
        toast(sayRefusal(descriptor, translator, view, { ...refusal, message: refusal.code }));
      }
      return refusal;
    },
    [session, seat, descriptor, translator, view],
  );

  if (trouble === 'overtaken') {
    if (readSaveText(id) === null) return <Message topic="local:deleted" />;
    return (
      <Message topic="local:overtaken">
        <Button variant="primary" onPress={reopen}>
          {t('overtaken.playHere')}
        </Button>
      </Message>
    );
  }

  const props = { session, display, seats };
  const menu = <LocalMenu {...props} openRules={() => openRules()} />;
  function body() {
    if (isDraft(view)) return <Drafting {...{ game, seats, seat, play, menu }} draft={view} />;
    if (coveredFor !== null)
      return <PrivacyCover key={coveredFor} {...props} {...{ menu }} seat={coveredFor} />;
    const board = { view, seat, seats, journal, translator, play, menu, openRules };
    // The key remounts the board for a spectator, so that it keeps nothing of a hand.
    return (
      <div className={styles.board}>
        <LocalBoard key={String(seat === null)} {...{ id, game, session }} {...board} />
      </div>
    );
  }
  return (
    <div className={styles.frame}>
      {body()}
      <Notices {...props} />
      {session.isShared && <TapShield key={`${seat} ${coveredFor}`} />}
      {rules && <RulesDialog game={game} {...rules} at={{ view, seat, journal }} />}
    </div>
  );
}
