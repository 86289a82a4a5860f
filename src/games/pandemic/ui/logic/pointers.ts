import type { Seat } from '../../../core';
import {
  cardPlayedBy,
  fareFor,
  isEventMove,
  isJourney,
  pawnMovedBy,
  type Card,
  type City,
  type Move,
  type View,
} from '../../rules';
import { cityChosenBy, hasButton } from './picker';
import { asksForPawn, type Selection } from './selection';

/** The control on the board that is next on the way to a move. A dialog marks its own option. */
export interface Pointer {
  city?: City;
  /** A card in the hand. */
  card?: Card;
  pawn?: Seat;
  /** The button that is named after this move. */
  button?: string;
}

export function pointerTo(move: Move, view: View, seat: Seat, selection: Selection): Pointer {
  const { tool } = selection;
  const pawn = pawnMovedBy(seat, move);
  const holdsPawn = pawn === (selection.pawn ?? seat);
  if (tool.kind === 'pick' && tool.partial.name === move.name) {
    return holdsPawn || !asksForPawn(tool) ? { city: cityChosenBy(move, tool.partial) } : { pawn };
  }
  if (isEventMove(move)) return { card: cardPlayedBy(move) };
  if (move.name === 'discard' && selection.card !== move.card) return { card: move.card };
  if (!isJourney(move) || hasButton(move)) return { button: move.name };

  if (!holdsPawn) return { pawn };
  const card = fareFor(view, seat, move);
  const isAimed = selection.city === move.to || (tool.kind === 'fare' && tool.card === card);
  return card && !isAimed ? { card } : { city: move.to };
}
