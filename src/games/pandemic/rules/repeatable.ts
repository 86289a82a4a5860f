import type { Seat } from '../../core/types';
import { consentNeededFrom, type Move } from './moves';
import type { View } from './state';

export function isRepeatable(view: View, seat: Seat, move: Move): boolean {
  if (move.name === 'tell') {
    return move.cards.every((card) => view.players[seat].told.includes(card));
  }
  // Trust or a loan can always be withdrawn, and then only once.
  if (move.name === 'trust') return move.trusting;
  if (move.name === 'lend') return move.lent;
  const owner = consentNeededFrom(view, seat, move);
  return owner !== null && view.declined.includes(owner);
}
