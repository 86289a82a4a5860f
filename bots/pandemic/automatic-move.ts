import type { PlayView, Seat } from '../../src/games/core';
import type { Move, Pandemic } from '../../src/games/pandemic/rules';
import type { AutomaticMove } from '../types';
import { eventMoveFor } from './talk/event-move';

function promisedEvent(view: PlayView<Pandemic>, seat: Seat): Move | null {
  const promises = view.talk.wishes.filter(
    ({ to, status }) => to === seat && status === 'promised',
  );
  return promises.flatMap((task) => eventMoveFor(view, task) ?? [])[0] ?? null;
}

/**
 * A bot hides nothing from its team, and lets them move its pawn and pass its cards. A stand-in
 * agrees to nothing in advance, and keeps its person's cards to itself until it must play a turn.
 * Both play an event that they have promised as soon as the rules allow.
 */
export const automaticMove: AutomaticMove<Pandemic> = (view, seat, isStandIn) => {
  const { rules, players, current, step } = view;
  const { hand, told, trusting } = players[seat];
  if (rules.consent === 'ask' && !trusting && !isStandIn) return { name: 'trust', trusting: true };
  const isOnTurn = current === seat && step === 'actions';
  const tells = !rules.openHands && (!isStandIn || isOnTurn);
  const cards = tells ? hand.filter((card) => !told.includes(card)) : [];
  return cards.length > 0 ? { name: 'tell', cards } : promisedEvent(view, seat);
};
