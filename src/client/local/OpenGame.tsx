import { useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { isDraft, readJournal, type AnyMove, type Voice } from '../../games/core';
import { Button, TapShield, toast } from '../../ui';
import { findGameUi } from '../games';
import { Message } from '../pages/messages';
import { useWakeLock } from '../parts/useWakeLock';
import styles from '../table/frame.module.css';
import { sayRefusal } from '../table/refusals';
import { RulesDialog } from '../table/RulesDialog';
import { useRulesDialog } from '../table/useRulesDialog';
import { Cover } from './Cover';
import { Drafting } from './Drafting';
import type { LocalTable } from './local-table';
import { LocalBoard } from './LocalBoard';
import { LocalMenu } from './LocalMenu';
import { Notices } from './Notices';
import { PACES, useBotSpeed } from './PlayersDialog';
import { describeLocalSeats } from './seats';
import { readSaveText } from './shelf';

interface OpenGameProps {
  id: string;
  table: LocalTable;
  reopen(): void;
}

export function OpenGame({ id, table, reopen }: OpenGameProps) {
  const { save, descriptor } = table;
  const { t } = useTranslation('local');
  const { t: tGame } = useTranslation(save.game);
  const { t: tClient } = useTranslation();
  const [speed] = useBotSpeed();
  useEffect(() => table.setPace(PACES[speed]), [table, speed]);
  const screen = useSyncExternalStore(table.run, () => table.screen);
  const { seat, view, log, coveredFor, trouble } = screen;
  // A team can talk for longer than a tablet stays awake.
  useWakeLock(table.isShared && !isDraft(view) && !view.result);

  const { rules, openRules } = useRulesDialog();
  const journal = useMemo(() => readJournal(log), [log]);
  const seats = useMemo(() => describeLocalSeats(tClient, save.seats), [tClient, save]);
  const voice = useMemo<Voice>(
    () => ({ t: tGame, nameOf: (named) => seats[named].name }),
    [tGame, seats],
  );
  const play = useCallback(
    async (...moves: AnyMove[]) => {
      const refusal = table.play(seat!, ...moves);
      if (refusal && table.screen.trouble !== 'overtaken') {
        toast(sayRefusal(descriptor, voice, view, { ...refusal, message: refusal.code }));
      }
      return refusal;
    },
    [table, seat, descriptor, voice, view],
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

  const game = findGameUi(save.game)!;
  const sitting = { table, screen, seats };
  const menu = <LocalMenu {...sitting} openRules={() => openRules()} />;
  function body() {
    if (isDraft(view)) return <Drafting {...{ game, seats, seat, play, menu }} draft={view} />;
    if (coveredFor !== null)
      return <Cover key={coveredFor} {...sitting} {...{ menu }} seat={coveredFor} />;
    const board = { view, seat, seats, journal, voice, play, menu, openRules };
    // A board that has shown a hand is not the one to show to everybody.
    return (
      <div className={styles.board}>
        <LocalBoard key={String(seat === null)} {...{ id, game, table }} {...board} />
      </div>
    );
  }
  return (
    <div className={styles.frame}>
      {body()}
      <Notices {...sitting} />
      {table.isShared && <TapShield key={`${seat} ${coveredFor}`} />}
      {rules && <RulesDialog game={game} {...rules} at={{ view, seat, journal }} />}
    </div>
  );
}
