import type { Pandemic } from '../../src/games/pandemic/rules';
import type { AutomaticMove } from '../types';

/**
 * A bot hides nothing from its team, and lets them move its pawn and pass its cards. A stand-in
 * agrees to nothing in advance, and keeps its person's cards to itself until it must play a turn.
 */
export const automaticMove: AutomaticMove<Pandemic> = (view, seat, isStandIn) => {
  const { rules, players, current, step } = view;
  const { hand, told, trusting } = players[seat];
  if (rules.consent === 'ask' && !trusting && !isStandIn) return { name: 'trust', trusting: true };
  const isOnTurn = current === seat && step === 'actions';
  if (rules.openHands || (isStandIn && !isOnTurn)) return null;
  const cards = hand.filter((card) => !told.includes(card));
  return cards.length > 0 ? { name: 'tell', cards } : null;
};
