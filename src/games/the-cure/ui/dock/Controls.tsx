import { Dices, FastForward, Undo2 } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { Button, DOUBLE_TAP } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import { alarmChance, freeDice, nextAlarm, readyDice, TRACK } from '../../rules';
import { warningBefore } from '../logic/warnings';
import { useBoard } from '../context';
import { Options } from './Options';
import styles from './Dock.module.css';

/** Rolls, and then rerolls: one button, so that it keeps the keyboard's focus. */
function RollButton() {
  const { view, journal, picked, catchingUp, control, say } = useBoard();
  const isFirst = view.step === 'roll';
  const dice = picked.length ? picked : readyDice(view);
  const count = isFirst ? freeDice(view, view.current) : dice.length;
  const { whyNot: refusal, ...roll } = control(
    isFirst ? { name: 'roll' } : { name: 'reroll', dice },
  );
  const whyNot = catchingUp
    ? say('board.catchingUp')
    : (refusal ?? (isFirst || count ? null : say('board.dock.nothingToReroll')));
  const lastPress = useRef({ time: -Infinity, moves: -Infinity });
  const shownAt = useRef(-Infinity);
  useLayoutEffect(() => {
    shownAt.current = performance.now();
  }, [journal.length]);

  // A second press, by key too, would throw away a roll that is on its way or has only just landed.
  function press() {
    const { time, moves } = lastPress.current;
    const isOnlyThrow = journal.length <= moves + 1 && picked.length === 0;
    if (isOnlyThrow && performance.now() - Math.max(time, shownAt.current) < DOUBLE_TAP) return;
    lastPress.current = { time: performance.now(), moves: journal.length };
    roll.onPress();
  }

  const risk = percent(alarmChance(view, count));
  const label = whyNot
    ? isFirst
      ? 'rollIdle'
      : 'rerollIdle'
    : isFirst
      ? 'roll'
      : picked.length
        ? 'rerollPicked'
        : 'rerollAll';
  return (
    <Button
      variant={isFirst || picked.length ? 'primary' : 'secondary'}
      className={styles.roll}
      icon={Dices}
      data-shortcut="r"
      tip={say('board.dock.rollTip')}
      whyNot={whyNot}
      {...roll}
      onPress={press}
    >
      <span>
        {say(`board.dock.${label}`, { count })}{' '}
        {!whyNot && (
          <small>
            {say(
              nextAlarm(view.track) === TRACK.end ? 'board.dock.riskOfLoss' : 'board.dock.risk',
              { chance: risk },
            )}
          </small>
        )}
      </span>
    </Button>
  );
}

function EndTurnButton({ seat }: { seat: Seat }) {
  const { view, catchingUp, isGuided, control, say } = useBoard();
  const { whyNot, ...end } = control({ name: 'endTurn' });
  const warning = !isGuided && !whyNot && warningBefore(view, seat, { name: 'endTurn' });
  return (
    <Button
      variant={readyDice(view).length || warning ? 'secondary' : 'primary'}
      data-shortcut="e"
      {...end}
      tip={say('board.dock.endTip')}
      whyNot={catchingUp ? say('board.catchingUp') : whyNot}
    >
      {say('board.dock.end')}
    </Button>
  );
}

export function Controls() {
  const { viewer, catchingUp, playback, control, say } = useBoard();
  return (
    <div className={styles.controls}>
      <div className={styles.options}>
        {catchingUp ? (
          <Button size="sm" icon={FastForward} data-shortcut="s" onPress={playback.skip}>
            {say('board.dock.skip')}
          </Button>
        ) : (
          viewer !== null && <Options seat={viewer} />
        )}
      </div>
      {viewer !== null && (
        <div className={styles.main}>
          <Button
            icon={Undo2}
            data-shortcut="u"
            aria-label={say('board.dock.undo')}
            {...control({ name: 'undo' })}
          />
          <RollButton />
          <EndTurnButton seat={viewer} />
        </div>
      )}
    </div>
  );
}
