import type { Seat } from '../../../core';
import {
  cardPlayedBy,
  fareFor,
  pawnMovedBy,
  type Card,
  type City,
  type Move,
  type View,
} from '../../rules';
import type { Selection } from './selection';

/** The control on the board that is next on the way to a move. A dialog marks its own option. */
export interface Pointer {
  city?: City;
  /** In the hand. */
  card?: Card;
  pawn?: Seat;
  /** The button that is named after this move. */
  button?: Move['name'];
}

export function pointerTo(move: Move, view: View, seat: Seat, selection: Selection): Pointer {
  const { tool } = selection;
  const heldPawn = selection.pawn ?? seat;
  switch (move.name) {
    case 'drive':
    case 'shuttleFlight':
    case 'rendezvous':
    case 'directFlight':
    case 'charterFlight': {
      const [pawn, card] = [pawnMovedBy(seat, move), fareFor(view, seat, move)];
      if (pawn !== heldPawn) return { pawn };
      const isAimed = selection.city === move.to || (tool.kind === 'fare' && tool.card === card);
      return card && !isAimed ? { card } : { city: move.to };
    }
    case 'operationsFlight':
      return tool.kind === 'operationsFlight' ? { city: move.to } : { button: move.name };
    case 'buildStation':
      return tool.kind === 'relocate' ? { city: move.from } : { button: move.name };
    case 'airlift':
      if (tool.kind !== 'airlift') return { card: 'airlift' };
      return move.pawn === heldPawn ? { city: move.to } : { pawn: move.pawn };
    case 'governmentGrant':
      if (tool.kind === 'relocate') return { city: move.from };
      return tool.kind === 'grant' ? { city: move.to } : { card: 'government-grant' };
    case 'oneQuietNight':
    case 'forecast':
    case 'resilientPopulation':
      return { card: cardPlayedBy(move) };
    case 'discard':
      return selection.card === move.card ? { button: move.name } : { card: move.card };
    default:
      return { button: move.name };
  }
}
