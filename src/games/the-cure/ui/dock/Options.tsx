import { FlaskConical, HandHelping } from 'lucide-react';
import { Button, spotlit, type ButtonProps } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import {
  answersTo,
  EVENT,
  eventBoughtBy,
  isEventMove,
  isWindow,
  legalMoves,
  readyDice,
  ROLE,
  spacesDue,
  valuesOf,
  type EventId,
  type Use,
} from '../../rules';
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

/** The role's own moves, which one click on the board cannot express. */
function PowerButtons({ seat }: { seat: Seat }) {
  const { view, spotlight, open, say } = useBoard();
  return ROLE[view.players[seat].role].moves.map(({ name, inputs }) => {
    const dice = inputs.die.choices(view, seat, { name }) as (number | undefined)[];
    if (dice.length === 0) return null;
    const isLit = spotlight?.name === name;
    const die = isLit ? valuesOf(spotlight).die : dice[0];
    return (
      <Button
        key={name}
        size="sm"
        tip={say(`face.${name}.effect`)}
        {...spotlit(isLit)}
        onPress={() => open({ kind: 'picker', name, given: { die } })}
      >
        <Icon drawing={SYMBOLS[name as Use]} size={15} />
        {say(`board.dock.${name}`)}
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
      onPress={() => open({ kind: 'picker', name: EVENT[event].name })}
    >
      <Icon drawing={EVENT_DRAWINGS[event]} size={15} />
      {say('dialog.buy', { event })}
    </Button>
  );
}

/** More choices than this share one row only as bare dice. */
const MOST_WORDED = 3;

/** The colors to choose from in a step that a card adds. A draw shows each of its dice. */
function ColorChoices() {
  const { view, control, say } = useBoard();
  const legal = legalMoves(view, view.current).filter((move) => 'color' in move);
  const moves =
    view.draw?.colors.flatMap((drawn) => legal.filter(({ color }) => color === drawn)) ?? legal;
  return moves.map((move, index) => (
    <Button key={index} size="sm" {...control(move)}>
      <InfectionDie color={move.color} />
      <span className={moves.length > MOST_WORDED ? 'sr-only' : undefined}>
        {say(`board.dock.${move.name}`, move)}
      </span>
    </Button>
  ));
}

/** The events that answer a roll, and the pass that lets it stand. */
function Answers() {
  const { view, control, say } = useBoard();
  const { step } = view;
  return (
    <>
      {answersTo(view, step).map((event) => (
        <BuyButton key={event} event={event} />
      ))}
      <Button size="sm" {...control({ name: 'pass' })}>
        {say(`board.dock.pass.${step}`, { context: spacesDue(view) === 0 ? 'harmless' : '' })}
      </Button>
    </>
  );
}

export function Options({ seat }: { seat: Seat }) {
  const { view, spotlight } = useBoard();
  if (view.step === 'over') return null;
  if (isWindow(view.step)) return <Answers />;
  if (view.step !== 'roll' && view.step !== 'actions') return <ColorChoices />;
  return (
    <>
      {/* On a phone, the events' own cards are out of sight. */}
      {spotlight && isEventMove(spotlight) && <BuyButton event={eventBoughtBy(spotlight)} />}
      <PowerButtons seat={seat} />
      <SampleButtons seat={seat} />
    </>
  );
}
