import { refuse, unless, type Seat } from '../../core/types';
import { ROLE } from '../content';
import { whyEventUnplayable } from './events';
import { refusalInForce, whyPawnHeld } from './in-force';
import {
  cardPlayedBy,
  isAction,
  isEventMove,
  isTravel,
  MOVES,
  ownerOf,
  pawnMovedBy,
  seatAffectedBy,
  type Move,
} from './moves';
import { whyNotActing, type Why } from './refusals';
import { mayMovePawn } from './roles';
import type { View } from './state';
import { ROLES } from './vocabulary';

/** Why `seat` can take no action now, whichever it might be. */
export const whyNoActions = (view: View, seat: Seat): Why =>
  whyNotActing(view, seat) ?? unless(view.actionsLeft > 0, 'noActionsLeft');

function whyNotAffordable(view: View, seat: Seat, move: Move): Why {
  if (isAction(move)) return whyNoActions(view, seat);
  return isEventMove(move) ? whyEventUnplayable(view, seat, cardPlayedBy(move)) : null;
}

function whyPawnStays(view: View, seat: Seat, move: Move): Why {
  if (!isTravel(move)) return null;
  const pawn = pawnMovedBy(seat, move);
  if (isAction(move) && !mayMovePawn(view, seat, pawn)) {
    return refuse('wrongRole', { role: ROLES.find((role) => ROLE[role].mayMovePawn)! });
  }
  return unless(move.to !== view.players[pawn].city, 'alreadyThere', { city: move.to });
}

/** Why `seat` never has this move, if it is a role's power. */
export function whyNoPower(view: View, seat: Seat, move: { name: string }): Why {
  const role = ownerOf(move);
  if (!role) return null;
  if (view.players[seat].role !== role) return refuse('wrongRole', { role });
  return ROLE[role].whyNoMoves?.(view) ?? null;
}

/** The one place that says why a move is illegal. It works on any view that shows `seat`'s hand. */
export function whyIllegal(view: View, seat: Seat, move: Move): Why {
  if (view.result) return refuse('gameOver');
  if (!view.players[seatAffectedBy(seat, move)]) return refuse('noSuchSeat');
  return (
    whyNotAffordable(view, seat, move) ??
    whyPawnStays(view, seat, move) ??
    whyNoPower(view, seat, move) ??
    MOVES[move.name].whyIllegal?.(view, seat, move) ??
    (isTravel(move) ? whyPawnHeld(view, pawnMovedBy(seat, move)) : null) ??
    refusalInForce(view, (hooks) => hooks.whyForbidden?.(view, move))
  );
}
