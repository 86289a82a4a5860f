import { useState } from 'react';
import { Button, Choice, DiseaseShape, isMove, spotlit } from '../../../../ui';
import type { Seat } from '../../../core';
import {
  argumentOfKind,
  eventNamed,
  inputOfKind,
  isCity,
  legalMovesNamed,
  MOVES,
  type Card,
  type Color,
  type Move,
  type Role,
} from '../../rules';
import { useSeat } from '../context';
import { compareCards } from '../logic/controls';
import { guessesNamed, type Guess } from '../logic/guesses';
import { nearestTo } from '../logic/picker';
import { describeMoves, effectOf } from '../phrases';
import { CardButton, CardRow, CubeCount, Pawn } from '../pieces';
import { Sign } from '../symbols';
import { ConfirmButton } from './ConfirmButton';
import styles from './dialogs.module.css';
import { Guesses } from './Guesses';
import { Sheet } from './Sheet';

const cardIn = (move: Move) => argumentOfKind<Card>(move, 'playerCard', 'infectionCard');
const teammateIn = (move: Move) => argumentOfKind<Seat>(move, 'teammate');

/** A move is shown as the card or the role that it names, and any other in words. */
function Option({ move }: { move: Move }) {
  const board = useSeat();
  const { t, playOrWarn, spotlight } = board;
  const button = { ...spotlit(isMove(move, spotlight)), onPress: () => playOrWarn(move) };

  const card = cardIn(move);
  if (card) {
    const corner = isCity(card) && <CubeCount city={card} />;
    return <CardButton {...button} card={card} corner={corner} tip={effectOf(board, card)} />;
  }
  const role = argumentOfKind<Role>(move, 'role');
  if (role) {
    return (
      <Button {...button} className={styles.entry}>
        <Sign name={role} size={20} />
        <strong>{t(`role.${role}.name`)}</strong> <span>{t(`role.${role}.power`)}</span>
      </Button>
    );
  }
  const [color, pawn] = [argumentOfKind<Color>(move, 'color'), argumentOfKind<Seat>(move, 'pawn')];
  return (
    <Button {...button}>
      {color && <DiseaseShape color={color} size={15} />}
      {pawn !== undefined && <Pawn seat={pawn} size={22} />}
      {describeMoves(board, [move])}
    </Button>
  );
}

/** Moves that concern a player are listed for one player at a time. */
function Options({ moves, guesses }: { moves: Move[]; guesses: Guess[] }) {
  const { t, seat, nameOf } = useSeat();
  const [wanted, setWanted] = useState(seat);
  const seats = [...new Set([...moves, ...guesses].flatMap((move) => teammateIn(move) ?? []))];
  const chosen = seats.includes(wanted) ? wanted : seats[0];
  const shown = moves.filter((move) => teammateIn(move) === chosen);
  if (shown.every(cardIn)) shown.sort((a, b) => compareCards(cardIn(a)!, cardIn(b)!));
  const labelOf = (other: Seat) => (
    <>
      <Pawn seat={other} size={22} />
      <bdi>{nameOf(other)}</bdi>
    </>
  );
  return (
    <>
      {seats.length > 0 && (
        <Choice
          label={t('board.prompt.who')}
          options={seats.map((value) => ({ value, label: labelOf(value) }))}
          value={chosen}
          onChange={setWanted}
        />
      )}
      <CardRow>
        {shown.map((move) => (
          <Option key={JSON.stringify(move)} move={move} />
        ))}
      </CardRow>
      <Guesses moves={guesses} from={chosen} />
    </>
  );
}

/** Completes an event or a power that has no input on the map. */
export function PickerDialog() {
  const { t, view, seat, words, selection, whyNot } = useSeat();
  const { name } = selection.partial!;
  const event = eventNamed(name);
  const heading = event
    ? { title: words.card(event), lead: t(`eventEffect.${event}`) }
    : { title: t(`board.action.${name}`), lead: t(`board.prompt.${name}`) };
  const nearest = nearestTo(view, seat, { name });

  if (Object.keys(MOVES[name].inputs).length === 0) {
    const confirm = (
      <ConfirmButton move={nearest!}>{event ? t('board.event.play') : heading.title}</ConfirmButton>
    );
    return <Sheet size="sm" {...heading} footer={confirm} />;
  }
  // The game can move on while the dialog is open.
  const [moves, guesses] = [legalMovesNamed(view, seat, name), guessesNamed(view, seat, name)];
  return (
    <Sheet size={inputOfKind({ name }, 'infectionCard', 'role') ? 'lg' : undefined} {...heading}>
      {moves.length + guesses.length > 0 ? (
        <Options moves={moves} guesses={guesses} />
      ) : (
        <p>{nearest && whyNot(nearest)}</p>
      )}
    </Sheet>
  );
}
