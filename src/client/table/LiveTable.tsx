import { Suspense, useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import {
  isDraft,
  isInWindow,
  waitingFor,
  type AnyMove,
  type GameDescriptor,
  type Translator,
} from '../../games/core';
import type { HeldSeat, OwnSeat, TableInfo } from '../../protocol';
import { toast, toastFailure, type SettingsLink } from '../../ui';
import { configureSeat } from '../api';
import { useLooking } from '../notices/useLooking';
import { Loading, NoSuchTable } from '../pages/messages';
import { titleOf } from '../parts/settings';
import { TurnAlert } from '../parts/turnAlerts';
import { useWakeLock } from '../parts/useWakeLock';
import { problemOf, sayProblem, UNREACHABLE } from '../problems';
import { useRequeue } from '../quick/useRequeue';
import { attributeMoves } from './attribution';
import { CatchUpNotice } from './catch-up/CatchUpNotice';
import { useCatchUp } from './catch-up/useCatchUp';
import { useSeen } from './catch-up/useSeen';
import frame from './frame.module.css';
import { Playing } from './Playing';
import { sayRefusal } from './refusals';
import { WaitingRoom } from './WaitingRoom';
import { RulesDialog } from './RulesDialog';
import { ScreenRoom } from './screen/ScreenRoom';
import { describeSeats, lineupAt } from './seating';
import type { TableSession } from './session';
import { StandInReport } from './StandInReport';
import { TableMenu } from './TableMenu';
import { TableNotices } from './TableNotices';
import { useKeptSeat } from './useKeptSeat';
import { useMatch } from './useMatch';
import { useRulesDialog } from './useRulesDialog';

interface LiveTableProps extends Pick<TableSession, 'game' | 'held' | 'isScreen' | 'screen'> {
  descriptor: GameDescriptor;
  firstKnown: TableInfo;
}

const settingsOf = (held: HeldSeat, own: OwnSeat): SettingsLink => ({
  values: own.settings,
  change: (values) =>
    void configureSeat(held, values).catch((error) => toast(sayProblem(problemOf(error)))),
  isPersonal: true,
});

export function LiveTable({ descriptor, firstKnown, ...props }: LiveTableProps) {
  const { game, held, isScreen } = props;
  const { t } = useTranslation(game.name);
  const { t: tClient } = useTranslation(['client', 'table', 'notices']);
  const match = useMatch(descriptor.rules, firstKnown, held);
  const { table, G, log, own, isOnline, isClosed, send } = match;
  const seen = useSeen(table, held, own);
  const chat = { ...match.chat, seen };
  const { rules, openRules } = useRulesDialog();
  const seats = useMemo(() => describeSeats(tClient, table), [tClient, table]);
  const translator = useMemo<Translator>(
    () => ({ t, nameOf: (seat) => seats[seat].name }),
    [t, seats],
  );

  const shown = useMemo(
    () => (!G || isDraft(G) ? null : attributeMoves(tClient, G, log, lineupAt(table))),
    [tClient, G, log, table],
  );

  const isKnown = G !== null && (own !== null || !held);
  const journal = isKnown ? (shown?.journal ?? []) : null;
  const { missed, ...catchUp } = useCatchUp({
    rules: descriptor.rules,
    table,
    held,
    journal,
    seen,
  });

  const play = useCallback(
    async (...moves: AnyMove[]) => {
      const problem = await send(moves);
      toastFailure(problem && sayRefusal(descriptor, translator, G!, problem));
      return problem;
    },
    [send, descriptor, translator, G],
  );

  useWakeLock(isScreen || (table.hasScreen && held !== null && !table.finished));
  useKeptSeat(table, isScreen);
  useLooking(descriptor.rules, isOnline ? held : null, table, G);
  useRequeue(table, held, !!G && isDraft(G));

  const inRoom = !shown || !table.started;
  // The room shows no hand, so it stays up, with whatever is being typed, while a seat moves.
  const isOthersView = !inRoom && match.viewer !== held?.playerID;
  if (isClosed) return <NoSuchTable />;
  if (!isKnown || isOthersView || catchUp.isLoading)
    return <Loading text={isOnline ? undefined : sayProblem(UNREACHABLE)} />;

  const session: TableSession = {
    ...{ ...props, table, seats, own },
    seat: held && Number(held.playerID),
    hidesHands: descriptor.rules.privacy?.willHideHands(table.options) ?? false,
  };
  const settings = held && own ? settingsOf(held, own) : undefined;
  const menu = (
    <TableMenu session={session} chat={inRoom || isScreen ? null : chat} openRules={openRules} />
  );
  const awaited = table.started ? waitingFor(descriptor.rules, G) : [];
  const isAwaited = session.seat !== null && awaited.includes(session.seat);
  const inWindow = awaited.some((seat) => isInWindow(descriptor.rules, G, seat));
  const OrdersQuestion = table.slow && !table.finished && !missed?.from && game.slow?.Question;
  const Room = isScreen ? ScreenRoom : WaitingRoom;
  return (
    <div className={frame.frame}>
      {inRoom ? (
        <Room
          {...{ session, play, menu, chat, isAwaited, settings }}
          draft={isDraft(G) ? G : null}
        />
      ) : (
        <div className={frame.board}>
          <Playing
            {...shown}
            playUnasked={match.sendUnasked}
            missed={missed}
            onShown={catchUp.onShown}
            {...{ session, settings, translator, play, menu, openRules, isAwaited }}
          />
        </div>
      )}
      <TableNotices
        {...{ session, isOnline, inRoom, awaited, inWindow }}
        isReplaying={missed?.from !== undefined}
        catchUp={
          shown &&
          missed && (
            <CatchUpNotice
              key={missed.first}
              {...{ missed, journal: shown.journal, seat: session.seat, skip: catchUp.skip }}
              words={descriptor.words(translator, shown.view)}
            />
          )
        }
      >
        {shown && settings && (
          <StandInReport
            {...{ session, settings }}
            journal={shown.journal}
            words={descriptor.words(translator, shown.view)}
          />
        )}
      </TableNotices>
      <Suspense>{OrdersQuestion && settings && <OrdersQuestion settings={settings} />}</Suspense>
      {isAwaited && <TurnAlert matchID={table.matchID} game={titleOf(tClient, game.name)} />}
      {rules && (
        <RulesDialog
          game={game}
          {...rules}
          at={{ view: G, seat: session.seat, journal: shown?.journal }}
        />
      )}
    </div>
  );
}
