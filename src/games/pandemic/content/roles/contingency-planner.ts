import { unless, type Seat } from '../../../core/types';
import { defineAction, defineRole } from '../../rules/definitions';
import { eventSchema, input } from '../../rules/inputs';
import { endLoan } from '../../rules/loans';
import { whyNotDiscarded } from '../../rules/refusals';
import { EVENTS, type EventCard } from '../../rules/vocabulary';

declare module '../../rules/facts' {
  interface Facts {
    retrieved: { seat: Seat; card: EventCard };
    storedDiscarded: { seat: Seat; card: EventCard };
  }
}

const retrieve = defineAction({
  name: 'retrieve',
  inputs: {
    card: input('playerCard', eventSchema, (view) =>
      EVENTS.filter((card) => view.playerDiscard.includes(card)),
    ),
  },
  whyIllegal: (view, seat, { card }) =>
    unless(!view.players[seat].stored, 'alreadyStoring') ?? whyNotDiscarded(view, card),
  effect: ({ enact }, seat, { card }) => enact({ type: 'retrieved', seat, card }),
});

export const contingencyPlanner = defineRole({
  id: 'contingency-planner',
  numbers: { storedEvents: 1 },
  moves: [retrieve],
  onLeave({ G, enact }, seat) {
    const card = G.players[seat].stored;
    if (card) enact({ type: 'storedDiscarded', seat, card });
  },
  changes: {
    retrieved(view, { seat, card }) {
      view.playerDiscard = view.playerDiscard.filter((discarded) => discarded !== card);
      view.players[seat].stored = card;
    },
    storedDiscarded(view, { seat, card }) {
      view.players[seat].stored = null;
      endLoan(view.players[seat], card);
      view.playerDiscard.push(card);
    },
  },
});
