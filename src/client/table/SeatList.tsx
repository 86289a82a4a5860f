import { Bot, ChevronDown, ChevronUp, Crown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { BOT_LEVELS } from '../../../bots/types';
import type { Seat } from '../../games/core';
import type { TableSeat } from '../../protocol';
import { Button, CloseButton, SeatName, SeatToken } from '../../ui';
import { moveSeat, removePlayer } from '../api';
import { pauseAt, sayClock } from '../clock-words';
import { useAction } from '../useAction';
import { sayDuration, useServerTime } from '../time';
import { HandWarning } from './HandWarning';
import { RemovedList } from './RemovedList';
import { ReleaseButton } from './screen/ReleaseButton';
import { releaseSeat } from './screen/screens';
import styles from './SeatList.module.css';
import type { TableSession } from './session';
import { useBots } from './useBots';

const QUIET = { variant: 'quiet', size: 'sm' } as const;

const mayTakeBot = ({ name, bot, standInAt = Infinity }: TableSeat, now: number) =>
  !bot && (name === null || now >= standInAt);

interface SeatListProps {
  session: TableSession;
  /** A line under a seat's name. */
  noteOn?: (seat: Seat) => string;
  /** The game has not begun, so the host may move and remove people. */
  isArrangeable?: boolean;
  onReleased?(): void;
}

export function SeatList({ session, noteOn, isArrangeable, onReleased }: SeatListProps) {
  const { t } = useTranslation();
  const now = useServerTime();
  const { table, seats, held } = session;
  const mayArrange = isArrangeable && held && session.seat === table.host;

  function noteFor(seat: Seat) {
    const { bot, standInAt } = table.seats[seat];
    if (standInAt === undefined || table.finished) return noteOn?.(seat);
    if (bot) return t('seats.standingIn');
    if (table.slow)
      return (
        noteOn?.(seat) ?? (pauseAt(table, now) ? t('clock.paused') : sayClock(t, standInAt, now))
      );
    if (now >= standInAt) return t('seats.overdue');
    return noteOn?.(seat) ?? t('seats.away', { time: sayDuration(standInAt - now) });
  }

  function occupant(seat: Seat) {
    const { name, keptFor, hasDeclined } = table.seats[seat];
    if (keptFor) {
      return (
        <>
          {t('seats.kept', { name: keptFor })}
          {hasDeclined && <small>{t('table:kept.declined')}</small>}
        </>
      );
    }
    if (name === null) return t('seats.empty');
    return (
      <>
        <span className={styles.name}>
          <SeatName info={seats[seat]} you={seat === session.seat} />
          {seat === table.host && <Crown size={15} role="img" aria-label={t('seats.host')} />}
        </span>
        <small>{noteFor(seat)}</small>
      </>
    );
  }

  const replaceable = table.seats.flatMap((tableSeat, seat) =>
    seat !== session.seat && mayTakeBot(tableSeat, now) ? [seat] : [],
  );
  return (
    <>
      <ol className={styles.seats} aria-label={t('seats.title')}>
        {seats.map(({ kind }, seat) => (
          <li key={seat} data-kind={kind}>
            <SeatToken seat={seat} size={32} />
            <div className={styles.who}>{occupant(seat)}</div>
            <div className={styles.controls}>
              {!table.finished && <ReleaseButton {...{ session, seat, onReleased }} />}
              <FreeKeptButton {...{ session, seat }} />
              {!table.finished && <BotControls {...{ session, seat, now }} />}
              {mayArrange && kind !== 'empty' && <HostControls {...{ session, seat }} />}
            </div>
          </li>
        ))}
      </ol>
      {(held ?? session.screen) && !table.finished && (
        <HandWarning session={session} seats={replaceable} />
      )}
      <RemovedList session={session} />
    </>
  );
}

interface ControlsProps {
  session: TableSession;
  seat: Seat;
}

/** Lets the host or the screen free a seat that a rematch keeps for somebody. */
function FreeKeptButton({ session, seat }: ControlsProps) {
  const { t } = useTranslation('table');
  const { run } = useAction();
  const { table, held, screen } = session;
  const name = table.seats[seat].keptFor;
  if (!name || !(screen ?? (held && session.seat === table.host))) return null;
  const free = () => (screen ? releaseSeat(screen, seat) : removePlayer(held!, seat));
  return (
    <Button size="sm" tip={t('kept.freeTip', { name })} onPress={() => run(free)}>
      {t('release.button')}
    </Button>
  );
}

function BotControls({ session, seat, now }: ControlsProps & { now: number }) {
  const { t } = useTranslation();
  const bots = useBots(session);
  const { name, bot, standInAt = Infinity } = session.table.seats[seat];
  if (!bots || seat === session.seat) return null;
  if (!bot) {
    return (
      mayTakeBot(session.table.seats[seat], now) && (
        <Button size="sm" icon={Bot} onPress={() => bots.add([seat])}>
          {t('seats.addBot')}
        </Button>
      )
    );
  }
  const nextLevel = BOT_LEVELS[(BOT_LEVELS.indexOf(bot) + 1) % BOT_LEVELS.length];
  return (
    <>
      <Button
        size="sm"
        tip={t('seats.changeLevel', { level: t(`option.botLevel.value.${nextLevel}`) })}
        onPress={() => bots.set(seat, nextLevel)}
      >
        {t(`option.botLevel.value.${bot}`)}
      </Button>
      <CloseButton
        label={standInAt < Infinity ? t('seats.removeStandIn') : t('seats.removeBot', { name })}
        onPress={() => bots.set(seat, null)}
      />
    </>
  );
}

function HostControls({ session: { seats, held, table }, seat }: ControlsProps) {
  const { t } = useTranslation();
  const { run } = useAction();
  const { name, kind } = seats[seat];
  const arrows = [
    { to: seat - 1, icon: ChevronUp, label: 'seats.up' },
    { to: seat + 1, icon: ChevronDown, label: 'seats.down' },
  ];
  return (
    <>
      {kind === 'person' && seat !== table.host && (
        <CloseButton
          label={t('seats.remove', { name })}
          onPress={() => run(() => removePlayer(held!, seat))}
        />
      )}
      {arrows.map(({ to, icon, label }) => (
        <Button
          {...QUIET}
          key={label}
          icon={icon}
          className={to in seats ? undefined : styles.nowhere}
          aria-label={t(label, { name })}
          onPress={() => run(() => moveSeat(held!, seat, to))}
        />
      ))}
    </>
  );
}
