import { FlaskConical, HandHelping } from 'lucide-react';
import { Button, spotlit, type ButtonProps } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import { answersTo, colorsIn, EVENT, eventBoughtBy, isEventMove } from '../../rules';
import { readyDice, spacesDue, usesOf, whyNotActing, type EventId } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { EVENT_DRAWINGS, SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { giftsOf, prospectsOf } from '../logic/coach';
import { whyNotWorthBuying } from '../logic/purchases';
import { useBoard } from '../context';

function SampleButtons({ seat }: { seat: Seat }) {
  const { view, spotlight, control, open, say } = useBoard();
  const prospects = prospectsOf(view.players[seat]);
  const hopeful = prospects.filter(({ chance }) => chance > 0);
  const gifts = giftsOf(view, seat).map((gift) => control(gift).whyNot);
  const whyNoGift = gifts.includes(null) ? null : (gifts[0] ?? say('board.dock.noSamples'));
  return (
    <>
      <Button
        size="sm"
        icon={HandHelping}
        data-shortcut="g"
        whyNot={whyNoGift}
        {...spotlit(spotlight?.name === 'giveSamples')}
        onPress={() => open({ kind: 'give' })}
      >
        {say('board.dock.give')}
      </Button>
      {hopeful.map(({ color, chance }) => {
        const cure = control({ name: 'findCure', color });
        return (
          <Button
            key={color}
            size="sm"
            variant={readyDice(view).length ? 'secondary' : 'primary'}
            data-shortcut="c"
            {...cure}
          >
            <InfectionDie color={color} />
            {say('board.dock.cure', { color, chance: percent(chance) })}
          </Button>
        );
      })}
      {hopeful.length === 0 && (
        <Button
          size="sm"
          icon={FlaskConical}
          whyNot={say(prospects.length ? 'board.dock.tooFewSamples' : 'board.dock.noSamples')}
        >
          {say('board.dock.cureIdle')}
        </Button>
      )}
    </>
  );
}

/** The faces that one click on the board cannot express, and helicopters kept for later. */
function RoleButtons({ seat }: { seat: Seat }) {
  const { view, spotlight, open, say } = useBoard();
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
        {...spotlit(isLit)}
        onPress={() => open(use === 'helicopter' ? { kind: use, die } : { kind: use, die: die! })}
      >
        <Icon drawing={SYMBOLS[use]} size={15} />
        {say(`board.dock.${use}`)}
      </Button>
    );
  });
}

export function BuyButton({
  event,
  variant = 'primary',
}: {
  event: EventId;
  variant?: ButtonProps['variant'];
}) {
  const { view, spotlight, explain, open, say } = useBoard();
  return (
    <Button
      size="sm"
      variant={variant}
      whyNot={explain(whyNotWorthBuying(view, event))}
      {...spotlit(spotlight?.name === EVENT[event].name)}
      onPress={() => open({ kind: 'event', event })}
    >
      <Icon drawing={EVENT_DRAWINGS[event]} size={15} />
      {say('errand.buy', { event })}
    </Button>
  );
}

/** More answers than this share one row only as bare dice. */
const MOST_WORDED = 3;

/** The answers to a step that interrupts the turn. */
function Answers() {
  const { view, control, say } = useBoard();
  const { step } = view;
  if (step === 'admit' || step === 'putBack') {
    const colors =
      step === 'admit'
        ? colorsIn(view.regions[view.players[view.current].region])
        : view.draw!.colors;
    return colors.map((color, index) => (
      <Button key={index} size="sm" {...control({ name: step, color })}>
        <InfectionDie color={color} />
        <span className={colors.length > MOST_WORDED ? 'sr-only' : undefined}>
          {say(`board.dock.${step}`, { color })}
        </span>
      </Button>
    ));
  }
  const event = answersTo(view, step)[0];
  return (
    <>
      <BuyButton event={event} />
      <Button size="sm" {...control({ name: 'pass' })}>
        {say(`board.dock.pass.${step}`, { context: spacesDue(view) === 0 ? 'harmless' : '' })}
      </Button>
    </>
  );
}

export function Options({ seat }: { seat: Seat }) {
  const { view, spotlight } = useBoard();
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
