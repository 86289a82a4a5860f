import { Bot, UserRound, WifiOff } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import type { TableSeat } from '../../protocol';
import { Button } from '../../ui';
import { SeatNotices } from '../person/SeatNotices';
import { AwayNotice, ReturnNotice, StillThereNotice } from './absences';
import frame from './frame.module.css';
import { HandWarning } from './HandWarning';
import { Notice } from './Notice';
import { LostPhoneNotice, ScreenVacancy } from './screen/notices';
import { TapNotice } from './screen/TapNotice';
import { SeatsDialog } from './SeatsDialog';
import { emptySeats } from './seating';
import type { TableSession } from './session';
import { ClockBar } from './slow/ClockBar';
import { UnsavedNotice } from './UnsavedNotice';
import { useBots } from './useBots';

interface NoticesProps {
  session: TableSession;
  isOnline: boolean;
  /** The waiting room shows its empty seats itself. */
  inRoom: boolean;
  awaited: Seat[];
  inWindow: boolean;
  /** Unlike `children`, it also shows once the game has ended. */
  catchUp: ReactNode;
  /** The board is replaying what was missed, and news of the present can wait. */
  isReplaying: boolean;
  children: ReactNode;
}

/** The notices below a table: a lost connection, an empty seat, an absent player. */
export function TableNotices(props: NoticesProps) {
  const { session, isOnline, inRoom, awaited, inWindow, catchUp, isReplaying, children } = props;
  const { t } = useTranslation();
  const { table, seats } = session;
  const empty = emptySeats(seats);
  const Vacancy = session.isScreen ? ScreenVacancy : EmptySeatNotice;
  const maySeekSeat = table.hasScreen && !session.held && !session.isScreen && empty.length === 0;
  const waitsForOthers = !!table.slow?.awaited.length && !awaited.includes(session.seat!);
  const isIdle = inRoom || (waitsForOthers && !isReplaying);

  function absenceOf({ standInAt, bot, connected }: TableSeat, seat: Seat) {
    const absence = { session, seat, inWindow: inWindow && awaited.includes(seat) };
    // Everyone at a slow table is away most of the time. Only a stand-in is worth a notice.
    if (table.slow && !bot) return null;
    const isAway = standInAt !== undefined;
    if (seat === session.seat) {
      const seemsIdle = isAway || session.own?.passAt !== undefined;
      return seemsIdle && connected && <StillThereNotice key={seat} {...absence} />;
    }
    const isMissed = isAway && !bot && awaited.includes(seat);
    return isMissed && <AwayNotice key={`${seat}-${standInAt}`} {...absence} />;
  }

  return (
    <div className={frame.notices}>
      {!isOnline && <Notice role="alert" icon={WifiOff} text={t('offline')} />}
      {catchUp}
      {session.isScreen && <TapNotice />}
      <Suspense>{isOnline && <SeatNotices {...{ session, isIdle }} />}</Suspense>
      {!table.finished && <UnsavedNotice session={session} />}
      {isOnline && !table.finished && !isReplaying && (
        <>
          <ReturnNotice table={table} />
          {children}
          {!inRoom && empty.length > 0 && <Vacancy key={empty.join()} session={session} />}
          {maySeekSeat && <LostPhoneNotice />}
          {!maySeekSeat && table.seats.map(absenceOf)}
          {table.slow && table.started && <ClockBar {...{ session, awaited }} />}
        </>
      )}
    </div>
  );
}

/** Somebody left in the middle of a game. */
function EmptySeatNotice({ session }: { session: TableSession }) {
  const { t } = useTranslation();
  const bots = useBots(session);
  // Whoever comes to a screen's table with no seat has scanned its code to get one.
  const [isOpen, setOpen] = useState(session.table.hasScreen && !session.held);
  const [isDismissed, setDismissed] = useState(false);
  const empty = emptySeats(session.seats);
  if (isDismissed) return null;
  const name = empty.length === 1 && session.table.seats[empty[0]].leftBy;
  const text = name ? t('seats.leftBy', { name }) : t('seats.vacant', { count: empty.length });
  return (
    <Notice
      role="status"
      icon={UserRound}
      text={text}
      detail={bots && <HandWarning session={session} seats={empty} />}
      onDismiss={() => setDismissed(true)}
    >
      {bots && (
        <Button variant="primary" size="sm" icon={Bot} onPress={() => bots.add(empty)}>
          {t('seats.fill', { count: empty.length })}
        </Button>
      )}
      <Button size="sm" onPress={() => setOpen(true)}>
        {t(bots ? 'invite.title' : 'seats.join')}
      </Button>
      {isOpen && <SeatsDialog session={session} onClose={() => setOpen(false)} />}
    </Notice>
  );
}
