import { Button, isMove, spotlit } from '../../../../ui';
import { candidatesOf } from '../../../core/moves';
import {
  argumentOfKind,
  eventNamed,
  inputOfKind,
  isCity,
  isEvent,
  MOVES,
  type Card,
  type Move,
} from '../../rules';
import { useSeat } from '../context';
import { compareCards } from '../logic/controls';
import { describeMoves } from '../phrases';
import { CardButton, CardRow, CubeCount } from '../pieces';
import { ConfirmButton } from './ConfirmButton';
import { Sheet } from './Sheet';

const cardIn = (move: Move) => argumentOfKind<Card>(move, 'playerCard', 'infectionCard');

/** A move that only names a card is shown as that card, and any other in words. */
function Option({ move }: { move: Move }) {
  const board = useSeat();
  const { t, playOrWarn, whyNot, spotlight } = board;
  const button = {
    ...spotlit(isMove(move, spotlight)),
    whyNot: whyNot(move),
    onPress: () => playOrWarn(move),
  };
  const card = Object.keys(MOVES[move.name].inputs).length === 1 && cardIn(move);
  if (!card) return <Button {...button}>{describeMoves(board, [move])}</Button>;
  return (
    <CardButton
      {...button}
      card={card}
      corner={isCity(card) && <CubeCount city={card} />}
      tip={isEvent(card) ? t(`eventEffect.${card}`) : undefined}
    />
  );
}

/** Completes an event or a power that has no input on the map. */
export function PickerDialog() {
  const { t, view, seat, words, selection } = useSeat();
  const { name } = selection.partial!;
  const event = eventNamed(name);
  const heading = event
    ? { title: words.card(event), lead: t(`eventEffect.${event}`) }
    : { title: t(`board.action.${name}`), lead: t(`board.prompt.${name}`) };
  const moves = candidatesOf(MOVES[name], view, seat) as Move[];

  if (Object.keys(MOVES[name].inputs).length === 0) {
    const confirm = (
      <ConfirmButton move={moves[0]}>{event ? t('board.event.play') : heading.title}</ConfirmButton>
    );
    return <Sheet size="sm" {...heading} footer={confirm} />;
  }
  if (moves.every(cardIn)) moves.sort((a, b) => compareCards(cardIn(a)!, cardIn(b)!));
  return (
    <Sheet size={inputOfKind({ name }, 'infectionCard') ? 'lg' : undefined} {...heading}>
      <CardRow>
        {moves.map((move) => (
          <Option key={JSON.stringify(move)} move={move} />
        ))}
      </CardRow>
    </Sheet>
  );
}
