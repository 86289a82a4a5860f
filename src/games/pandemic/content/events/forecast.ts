import { sameItems } from '../../../core/lists';
import { refuse, unless, type Seat } from '../../../core/types';
import { showOrder } from '../../rules/decks';
import { defineEvent, defineMove } from '../../rules/definitions';
import { infectionCardSchema, input, listOf } from '../../rules/inputs';
import type { InfectionCard } from '../../rules/vocabulary';

declare module '../../rules/state' {
  interface CardFields {
    /** The cards on show, top first. */
    forecast: { seat: Seat; cards: InfectionCard[] } | null;
  }
  interface CardSteps {
    forecast: true;
  }
}

declare module '../../rules/facts' {
  interface Facts {
    arranged: { seat: Seat; cards: InfectionCard[] };
  }
}

export const FORECAST_CARDS = 6;

const arrange = defineMove({
  name: 'arrange',
  inputs: {
    cards: input('cards', listOf(infectionCardSchema), (view) =>
      view.forecast ? [view.forecast.cards] : [],
    ),
  },
  stages: ['arrange'],
  whyIllegal(view, seat, { cards }) {
    if (view.forecast?.seat !== seat) return refuse('notForecasting');
    return unless(sameItems(cards, view.forecast.cards), 'notTheForecastCards');
  },
  effect({ G, reveal, enact }, seat, { cards }) {
    G.forecast = null;
    G.secret.infectionDeck.splice(0, cards.length, ...cards);
    reveal();
    enact({ type: 'arranged', seat, cards });
  },
});

export const forecast = defineEvent({
  id: 'forecast',
  name: 'forecast',
  inputs: {},
  whyUnplayable: (view) => unless(view.infectionLayers.length > 0, 'noInfectionCards'),
  effect({ G, reveal, peek }, seat) {
    peek?.('infection', FORECAST_CARDS);
    G.forecast = { seat, cards: G.secret.infectionDeck.slice(0, FORECAST_CARDS) };
    showOrder(G, G.forecast);
    reveal();
  },
  followUp: { step: 'forecast', pending: (view) => view.forecast, move: arrange },
  fields: { forecast: { initial: null } },
  changes: { arranged: showOrder },
});
