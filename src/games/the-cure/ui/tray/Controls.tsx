import { Dices, FastForward, FlaskConical, HandHelping, Undo2 } from 'lucide-react';
import { Button } from '../../../../ui';
import type { Seat } from '../../../core';
import {
  ANSWER_STEP,
  colorsIn,
  epidemicChance,
  EVENT,
  eventBoughtBy,
  EVENTS,
  freeDice,
  isEventMove,
  nextAlarm,
  readyDice,
  TRACK,
  usesOf,
  whyNotActing,
  type EventId,
} from '../../rules';
import { InfectionDie } from '../art/Dice';
import { EVENT_DRAWINGS, SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { curesInReach, giftsOf, prospectsOf } from '../logic/coach';
import { percent } from '../logic/percent';
import { ring } from '../logic/spotlight';
import { useTable } from '../table';
import styles from './Tray.module.css';

/** Rolls, and then rerolls: one button, so that it keeps the keyboard's focus. */
function RollButton() {
  const { view, picked, behind, control, say } = useTable();
  const isFirst = view.step === 'roll';
  const dice = picked.length ? picked : readyDice(view);
  const count = isFirst ? freeDice(view, view.current) : dice.length;
  const { whyNot: refusal, ...roll } = control(
    isFirst ? { name: 'roll' } : { name: 'reroll', dice },
  );
  const whyNot = behind
    ? say('board.catchingUp')
    : (refusal ?? (isFirst || count ? null : say('board.tray.nothingToReroll')));
  const risk = percent(epidemicChance(view, count));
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
      tip={say('board.tray.rollTip')}
      whyNot={whyNot}
      {...roll}
    >
      <span>
        {say(`board.tray.${label}`, { count })}{' '}
        {!whyNot && (
          <small>
            {say(
              nextAlarm(view.track) === TRACK.end ? 'board.tray.riskOfLoss' : 'board.tray.risk',
              { chance: risk },
            )}
          </small>
        )}
      </span>
    </Button>
  );
}

function EndTurnButton({ seat }: { seat: Seat }) {
  const { view, behind, isGuided, control, open, say } = useTable();
  const { whyNot, onPress, ...lit } = control({ name: 'endTurn' });
  const [untried] = isGuided ? [] : curesInReach(view, seat);
  return (
    <Button
      variant={readyDice(view).length || untried ? 'secondary' : 'primary'}
      data-shortcut="e"
      {...lit}
      tip={say('board.tray.endTip')}
      whyNot={behind ? say('board.catchingUp') : whyNot}
      onPress={untried ? () => open({ kind: 'untriedCure', color: untried.color }) : onPress}
    >
      {say('board.tray.end')}
    </Button>
  );
}

function SampleButtons({ seat }: { seat: Seat }) {
  const { view, spotlight, isGuided, control, open, say } = useTable();
  const warns = readyDice(view).length > 0 && !isGuided;
  const prospects = prospectsOf(view.players[seat]);
  const hopeful = prospects.filter(({ chance }) => chance > 0);
  const gifts = giftsOf(view, seat).map((gift) => control(gift).whyNot);
  const whyNoGift = gifts.includes(null) ? null : (gifts[0] ?? say('board.tray.noSamples'));
  return (
    <>
      <Button
        size="sm"
        icon={HandHelping}
        whyNot={whyNoGift}
        {...ring(spotlight?.name === 'giveSamples')}
        onPress={() => open({ kind: 'give' })}
      >
        {say('board.tray.give')}
      </Button>
      {hopeful.map(({ color, chance }) => {
        const { onPress, ...cure } = control({ name: 'findCure', color });
        return (
          <Button
            key={color}
            size="sm"
            variant={readyDice(view).length ? 'secondary' : 'primary'}
            {...cure}
            onPress={warns ? () => open({ kind: 'earlyCure', color }) : onPress}
          >
            <InfectionDie color={color} />
            {say('board.tray.cure', { color, chance: percent(chance) })}
          </Button>
        );
      })}
      {hopeful.length === 0 && (
        <Button
          size="sm"
          icon={FlaskConical}
          whyNot={say(prospects.length ? 'board.tray.tooFewSamples' : 'board.tray.noSamples')}
        >
          {say('board.tray.cureIdle')}
        </Button>
      )}
    </>
  );
}

/** The faces that one click on the board cannot express, and helicopters kept for later. */
function RoleButtons({ seat }: { seat: Seat }) {
  const { view, spotlight, open, say } = useTable();
  const usable = whyNotActing(view, seat) ? [] : readyDice(view);
  return (['helicopter', 'contain', 'cross'] as const).map((use) => {
    const isLit = spotlight?.name === use;
    const die = isLit
      ? spotlight.die
      : usable.find((ready) => usesOf(view.dice[ready].face).includes(use));
    const isKept = use === 'helicopter' && view.players[seat].helicopters > 0;
    if (die === undefined && !isKept) return null;
    return (
      <Button
        key={use}
        size="sm"
        tip={say(`face.${use}.effect`)}
        {...ring(isLit)}
        onPress={() => open(use === 'helicopter' ? { kind: use, die } : { kind: use, die: die! })}
      >
        <Icon drawing={SYMBOLS[use]} size={15} />
        {say(`board.tray.${use}`)}
      </Button>
    );
  });
}

function BuyButton({ event }: { event: EventId }) {
  const { spotlight, open, say } = useTable();
  return (
    <Button
      size="sm"
      variant="primary"
      {...ring(spotlight?.name === EVENT[event].move)}
      onPress={() => open({ kind: 'event', event })}
    >
      <Icon drawing={EVENT_DRAWINGS[event]} size={15} />
      {say('errand.buy', { event })}
    </Button>
  );
}

/** The answers to a step that interrupts the turn. */
function Answers() {
  const { view, control, say } = useTable();
  const { step } = view;
  if (step === 'admit' || step === 'putBack') {
    const colors =
      step === 'admit'
        ? colorsIn(view.regions[view.players[view.current].region])
        : view.draw!.colors;
    return colors.map((color, index) => (
      <Button key={index} size="sm" {...control({ name: step, color })}>
        <InfectionDie color={color} />
        {say(`board.tray.${step}`, { color })}
      </Button>
    ));
  }
  const event = EVENTS.find((answer) => ANSWER_STEP[answer] === step)!;
  return (
    <>
      <BuyButton event={event} />
      <Button size="sm" {...control({ name: 'pass' })}>
        {say(`board.tray.pass.${step}`)}
      </Button>
    </>
  );
}

function Options({ seat }: { seat: Seat }) {
  const { view, spotlight } = useTable();
  if (view.step === 'over') return null;
  if (view.step !== 'roll' && view.step !== 'actions') return <Answers />;
  return (
    <>
      {/* On a phone, the events' own cards are out of sight. */}
      {spotlight && isEventMove(spotlight) && <BuyButton event={eventBoughtBy(spotlight)} />}
      <RoleButtons seat={seat} />
      <SampleButtons seat={seat} />
    </>
  );
}

export function Controls() {
  const { seat, behind, skip, control, say } = useTable();
  return (
    <div className={styles.controls}>
      <div className={styles.options}>
        {behind ? (
          <Button size="sm" icon={FastForward} data-shortcut="s" onPress={skip}>
            {say('board.tray.skip')}
          </Button>
        ) : (
          seat !== null && <Options seat={seat} />
        )}
      </div>
      {seat !== null && (
        <div className={styles.main}>
          <Button
            icon={Undo2}
            data-shortcut="u"
            aria-label={say('board.tray.undo')}
            {...control({ name: 'undo' })}
          />
          <RollButton />
          <EndTurnButton seat={seat} />
        </div>
      )}
    </div>
  );
}
