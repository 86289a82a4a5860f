import { refuse, unless, type Seat } from '../../core/types';
import { EVENT } from '../content';
import { whyEventUnavailable } from './events';
import { eventBoughtBy, isAction, isEventMove, MOVES, type EventMove, type Move } from './moves';
import { whyDieUnusable, whyLacking, type Why } from './refusals';
import type { View } from './state';

function whyNoPurchase(view: View, move: EventMove): Why {
  const event = eventBoughtBy(move);
  const { price } = EVENT[event];
  return (
    whyEventUnavailable(view, event) ??
    unless(move.pay.length === price, 'wrongPayment', { event, count: price }) ??
    whyLacking(view, 'cdc', move.pay)
  );
}

function whyNotAffordable(view: View, seat: Seat, move: Move): Why {
  if (isEventMove(move)) return whyNoPurchase(view, move);
  if (!isAction(move) || move.die === undefined) return null;
  return whyDieUnusable(view, seat, move.die, move.name);
}

/** The one place that says why a move is illegal. */
export function whyIllegal(view: View, seat: Seat, move: Move): Why {
  if (view.result) return refuse('gameOver');
  return (
    whyNotAffordable(view, seat, move) ?? MOVES[move.name].whyIllegal?.(view, seat, move) ?? null
  );
}
