import { Bot, UserRound, WifiOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import type { TableSeat } from '../../protocol';
import { Button } from '../../ui';
import { AwayNotice, ReturnNotice, StillThereNotice } from './absences';
import frame from './frame.module.css';
import { Notice } from './Notice';
import { LostPhoneNotice, ScreenVacancy } from './screen/notices';
import { TapNotice } from './screen/TapNotice';
import { SeatsDialog } from './SeatsDialog';
import { emptySeats, type Sitting } from './sitting';
import { UnsavedNotice } from './UnsavedNotice';
import { useBots } from './useBots';

interface NoticesProps {
  sitting: Sitting;
  isOnline: boolean;
  /** The waiting room shows its empty seats itself. */
  inRoom: boolean;
  awaited: Seat[];
  inWindow: boolean;
}

/** Whatever is keeping the game from going on. */
export function TableNotices({ sitting, isOnline, inRoom, awaited, inWindow }: NoticesProps) {
  const { t } = useTranslation();
  const { table, seats } = sitting;
  const empty = emptySeats(seats);
  const Vacancy = sitting.isScreen ? ScreenVacancy : EmptySeatNotice;
  const maySeekSeat = table.hasScreen && !sitting.held && !sitting.isScreen && empty.length === 0;

  function absenceOf({ standInAt, bot, connected }: TableSeat, seat: Seat) {
    if (standInAt === undefined) return null;
    const props = { sitting, seat, inWindow: inWindow && awaited.includes(seat) };
    if (seat === sitting.seat) return connected && <StillThereNotice key={seat} {...props} />;
    return !bot && awaited.includes(seat) && <AwayNotice key={`${seat}-${standInAt}`} {...props} />;
  }

  return (
    <div className={frame.notices}>
      {!isOnline && <Notice role="alert" icon={WifiOff} text={t('offline')} />}
      {sitting.isScreen && <TapNotice />}
      {!table.finished && <UnsavedNotice sitting={sitting} />}
      {isOnline && !table.finished && (
        <>
          <ReturnNotice table={table} />
          {!inRoom && empty.length > 0 && <Vacancy key={empty.join()} sitting={sitting} />}
          {maySeekSeat && <LostPhoneNotice />}
          {!maySeekSeat && table.seats.map(absenceOf)}
        </>
      )}
    </div>
  );
}

/** Somebody left in the middle of a game. */
function EmptySeatNotice({ sitting }: { sitting: Sitting }) {
  const { t } = useTranslation();
  const bots = useBots(sitting);
  // Whoever comes to a screen's table with no seat has scanned its code to get one.
  const [isOpen, setOpen] = useState(sitting.table.hasScreen && !sitting.held);
  const [isDismissed, setDismissed] = useState(false);
  const empty = emptySeats(sitting.seats);
  if (isDismissed) return null;
  const name = empty.length === 1 && sitting.table.seats[empty[0]].leftBy;
  const text = name ? t('seats.leftBy', { name }) : t('seats.vacant', { count: empty.length });
  return (
    <Notice role="status" icon={UserRound} text={text} onDismiss={() => setDismissed(true)}>
      {bots && (
        <Button variant="primary" size="sm" icon={Bot} onPress={() => bots.add(empty)}>
          {t('seats.fill', { count: empty.length })}
        </Button>
      )}
      <Button size="sm" onPress={() => setOpen(true)}>
        {t(bots ? 'invite.title' : 'seats.join')}
      </Button>
      {isOpen && <SeatsDialog sitting={sitting} onClose={() => setOpen(false)} />}
    </Notice>
  );
}
