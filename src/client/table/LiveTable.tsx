import { useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import {
  isDraft,
  isInWindow,
  readJournal,
  waitingFor,
  type AnyMove,
  type GameDescriptor,
  type Voice,
} from '../../games/core';
import type { Table } from '../../protocol';
import { toast } from '../../ui';
import { Loading, NoSuchTable } from '../pages/messages';
import { titleOf } from '../parts/settings';
import { TurnAlert } from '../parts/turnAlerts';
import { useWakeLock } from '../parts/useWakeLock';
import { sayProblem, UNREACHABLE } from '../problems';
import frame from './frame.module.css';
import { Playing } from './Playing';
import { sayRefusal } from './refusals';
import { Room } from './Room';
import { RulesDialog } from './RulesDialog';
import { ScreenRoom } from './screen/ScreenRoom';
import { describeSeats, type Sitting } from './sitting';
import { TableMenu } from './TableMenu';
import { TableNotices } from './TableNotices';
import { useMatch } from './useMatch';
import { useRulesDialog } from './useRulesDialog';

interface LiveTableProps extends Pick<Sitting, 'game' | 'held' | 'isScreen' | 'screen'> {
  descriptor: GameDescriptor;
  firstKnown: Table;
}

export function LiveTable({ descriptor, firstKnown, ...place }: LiveTableProps) {
  const { game, held, isScreen } = place;
  const { t } = useTranslation(game.name);
  const { t: tClient } = useTranslation(['client', 'table']);
  const match = useMatch(descriptor.rules, firstKnown, held);
  const { table, G, log, chat, isOnline, isClosed, send } = match;
  const { rules, openRules } = useRulesDialog();
  const seats = useMemo(() => describeSeats(tClient, table), [tClient, table]);
  const voice = useMemo<Voice>(() => ({ t, nameOf: (seat) => seats[seat].name }), [t, seats]);

  const play = useCallback(
    async (...moves: AnyMove[]) => {
      const problem = await send(moves);
      if (problem) toast(sayRefusal(descriptor, voice, G!, problem));
      return problem;
    },
    [send, descriptor, voice, G],
  );

  useWakeLock(isScreen || (table.hasScreen && held !== null && !table.finished));

  if (isClosed) return <NoSuchTable />;
  if (!G) return <Loading text={isOnline ? undefined : sayProblem(UNREACHABLE)} />;

  const sitting: Sitting = { ...place, table, seats, seat: held && Number(held.playerID) };
  const inRoom = isDraft(G) || !table.started;
  const menu = (
    <TableMenu sitting={sitting} chat={inRoom || isScreen ? null : chat} openRules={openRules} />
  );
  const awaited = table.started ? waitingFor(descriptor.rules, G) : [];
  const isAwaited = sitting.seat !== null && awaited.includes(sitting.seat);
  const inWindow = awaited.some((seat) => isInWindow(descriptor.rules, G, seat));
  const WaitingRoom = isScreen ? ScreenRoom : Room;
  return (
    <div className={frame.frame}>
      {inRoom ? (
        <WaitingRoom {...{ sitting, play, menu, chat, isAwaited }} draft={isDraft(G) ? G : null} />
      ) : (
        <div className={frame.board}>
          <Playing {...{ sitting, log, voice, play, menu, openRules, isAwaited }} view={G} />
        </div>
      )}
      <TableNotices {...{ sitting, isOnline, inRoom, awaited, inWindow }} />
      {isAwaited && <TurnAlert matchID={table.matchID} game={titleOf(tClient, game.name)} />}
      {rules && (
        <RulesDialog
          game={game}
          {...rules}
          at={{ view: G, seat: sitting.seat, journal: readJournal(log) }}
        />
      )}
    </div>
  );
}
