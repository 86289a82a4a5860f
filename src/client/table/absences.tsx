import { Bot, Hourglass, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../games/core';
import type { TableInfo } from '../../protocol';
import { Button, useAnnounce } from '../../ui';
import { returnToSeat } from '../api';
import { useRememberedSeat } from '../stored-seats';
import { useAction } from '../useAction';
import { takeSeatBack } from '../seat-sync';
import { sayDuration, useServerTime } from '../time';
import { HandWarning } from './HandWarning';
import { Notice } from './Notice';
import { ReleaseButton } from './screen/ReleaseButton';
import type { TableSession } from './session';
import { useBots } from './useBots';

/** A shorter absence, such as a reload, gets no notice. */
const SHORTEST_ABSENCE = 3000;

interface AbsenceProps {
  session: TableSession;
  /** A seat that the game is waiting for. */
  seat: Seat;
  /** The seat is asked to play an event or pass. */
  inWindow: boolean;
}

/** A timer changes every second, so screen readers are told only its first text. */
function Countdown({ text }: { text: string }) {
  const announce = useAnnounce();
  const [first] = useState(text);
  useEffect(() => announce(first), [announce, first]);
  return text;
}

/** Somebody else is away, and the game is waiting for them. */
export function AwayNotice({ session, seat, inWindow }: AbsenceProps) {
  const { t } = useTranslation();
  const now = useServerTime();
  const bots = useBots(session);
  const [wasDueAtDismissal, setDismissal] = useState<boolean>();
  const { passAt = 0, standInAt = 0 } = session.table.seats[seat];
  const { name } = session.seats[seat];
  const isDue = now >= standInAt;
  const awaySince = standInAt - session.table.awayMinutes * 60_000;
  if (now < awaySince + SHORTEST_ABSENCE || wasDueAtDismissal === isDue) return null;

  function text() {
    if (inWindow) return t('away.passing', { name, time: sayDuration(passAt - now) });
    if (isDue) return t('away.overdue', { name });
    return t('away.waiting', { name, time: sayDuration(standInAt - now) });
  }
  return (
    <Notice
      role="timer"
      icon={Hourglass}
      text={<Countdown key={String(isDue)} text={text()} />}
      detail={isDue && bots && <HandWarning session={session} seats={[seat]} />}
      onDismiss={() => setDismissal(isDue)}
    >
      <ReleaseButton {...{ session, seat }} />
      {isDue && bots && (
        <Button variant="primary" size="sm" icon={Bot} onPress={() => bots.add([seat])}>
          {t('away.standIn')}
        </Button>
      )}
    </Notice>
  );
}

/** Asks a connected player who has made no move for long whether they are still there. */
export function StillThereNotice({ session: { table, held, own }, seat, inWindow }: AbsenceProps) {
  const { t } = useTranslation();
  const now = useServerTime();
  const { run } = useAction();
  const { bot, standInAt } = table.seats[seat];
  const passAt = own?.passAt ?? table.seats[seat].passAt ?? 0;

  function text() {
    if (bot) return t('away.replaced');
    if (inWindow) return t('away.passingYou', { time: sayDuration(passAt - now) });
    return t(standInAt === undefined ? 'away.passedYou' : 'away.idle');
  }
  return (
    <Notice role="timer" icon={Hourglass} text={<Countdown key={bot} text={text()} />}>
      <Button variant="primary" size="sm" onPress={() => run(() => returnToSeat(held!))}>
        {t(bot ? 'away.takeBack' : 'away.here')}
      </Button>
    </Notice>
  );
}

/** Offers their seat back to somebody who left this game, and is watching it now. */
export function ReturnNotice({ table }: { table: TableInfo }) {
  const { t } = useTranslation();
  const { run } = useAction();
  const former = useRememberedSeat(table.matchID);
  if (!former?.left || former.isInvited || table.finished) return null;
  return (
    <Notice role="status" icon={Undo2} text={t('away.left')}>
      <Button variant="primary" size="sm" onPress={() => run(() => takeSeatBack(former))}>
        {t('away.takeBack')}
      </Button>
    </Notice>
  );
}
