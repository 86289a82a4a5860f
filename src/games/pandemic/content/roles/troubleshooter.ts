import type { Seat } from '../../../core/types';
import { showOrder } from '../../rules/decks';
import { defineRole } from '../../rules/definitions';
import type { InfectionCard } from '../../rules/vocabulary';

declare module '../../rules/facts' {
  interface Facts {
    /** The top of the infection deck, in order. */
    previewed: { seat: Seat; cards: InfectionCard[] };
  }
}

export const troubleshooter = defineRole({
  id: 'troubleshooter',
  keepsFare: (_view, _seat, journey) => journey === 'directFlight',
  onTurnBegin({ G, flipsLeft, peek, enact }, seat) {
    peek?.('infection', flipsLeft());
    const cards = G.secret.infectionDeck.slice(0, flipsLeft());
    if (cards.length > 0) enact({ type: 'previewed', seat, cards });
  },
  changes: { previewed: showOrder },
});
