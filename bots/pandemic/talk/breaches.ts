// Which tasks a single move goes against, by the real rules.
import { dequal } from 'dequal/lite';
import type { Seat, Task } from '../../../src/games/core';
import {
  cardAskedFor,
  cardPlayedBy,
  fareFor,
  isEventMove,
  isTravel,
  legalMovesNamed,
  numbersOf,
  pawnMovedBy,
  type Card,
  type Move,
  type MoveNamed,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { cityOfTask, handOverIn, pawnsBoundBy, stakeIn } from '../../../src/games/pandemic/talk';
import { playsAsWished } from './event-move';

type PandemicTask = Task<Pandemic>;

/** The cards that a move takes out of anybody's hand. */
function cardsMovedBy(view: View, seat: Seat, move: Move): Card[] {
  const player = view.players[seat];
  if (isEventMove(move)) return [cardPlayedBy(move)];
  if (move.name === 'cure') return move.cards;
  if (move.name === 'give' || move.name === 'discard') return [move.card];
  if (move.name === 'buildStation') return numbersOf(player).cardsToBuild > 0 ? [player.city] : [];
  const card = cardAskedFor(move) ?? fareFor(view, seat, move);
  return card ? [card] : [];
}

/** Whether the move is the very thing that the task is for. */
export function fulfills(view: View, task: PandemicTask, seat: Seat, move: Move): boolean {
  const { to, wish } = task;
  const handOver = handOverIn(task);
  if (handOver) {
    const { giver, taker, card } = handOver;
    if (seat === giver) return dequal(move, { name: 'give', card, to: taker });
    return seat === taker && cardAskedFor(move) === card;
  }
  if (seat !== to) return false;
  const { city } = view.players[seat];
  switch (wish.type) {
    case 'treat':
      return move.name === 'treat' && city === wish.city;
    case 'build':
      return move.name === 'buildStation' && city === wish.city;
    case 'cure':
      return move.name === 'cure' && move.color === wish.color;
    case 'play':
      return playsAsWished(move, wish);
    case 'lift':
      return isTravel(move) && pawnMovedBy(seat, move) === wish.pawn && move.to === wish.city;
    default:
      return false;
  }
}

/** Whether the move uses up a card that the task counts on. */
export function spendsStake(view: View, task: PandemicTask, seat: Seat, move: Move): boolean {
  const isItsCure = move.name === 'cure' && 'color' in task.wish && move.color === task.wish.color;
  if (isItsCure || fulfills(view, task, seat, move)) return false;
  const { cards } = stakeIn(view, task);
  return cardsMovedBy(view, seat, move).some((card) => cards.includes(card));
}

/** For a move that is not part of a whole turn: it may not call a pawn away from its place either. */
export function isAgainst(view: View, task: PandemicTask, seat: Seat, move: Move): boolean {
  if (spendsStake(view, task, seat, move)) return true;
  if (!isTravel(move)) return false;
  const pawn = pawnMovedBy(seat, move);
  const isWaiting = view.players[pawn].city === cityOfTask(view, task);
  return isWaiting && pawnsBoundBy(view, task).includes(pawn);
}

/** The same cure, with the cards that break the fewest tasks. The first tasks weigh most. */
export function sparingCure(
  view: View,
  tasks: PandemicTask[],
  seat: Seat,
  cure: MoveNamed<'cure'>,
): Move {
  const harmOf = (move: Move) =>
    tasks.reduce((sum, task) => 2 * sum + Number(spendsStake(view, task, seat, move)), 0);
  if (harmOf(cure) === 0) return cure;
  return legalMovesNamed(view, seat, 'cure')
    .filter((move) => move.name === 'cure' && move.color === cure.color)
    .reduce((best, move) => (harmOf(move) < harmOf(best) ? move : best), cure);
}
