import { sameItems } from '../../../core/lists';
import { refuse, unless, type Seat } from '../../../core/types';
import type { City } from '../../rules/board';
import { removeFromLayers } from '../../rules/decks';
import { defineEvent, defineMove } from '../../rules/definitions';
import { citySchema, input, listOf } from '../../rules/inputs';
import type { View } from '../../rules/state';

declare module '../../rules/state' {
  interface CardFields {
    /** The cards on show, top first. */
    forecast: { seat: Seat; cards: City[] } | null;
  }
  interface CardSteps {
    forecast: true;
  }
}

declare module '../../rules/facts' {
  interface Facts {
    arranged: { seat: Seat; cards: City[] };
  }
}

export const FORECAST_CARDS = 6;

/** Everyone has seen that `cards` are the top of the infection deck, in this order. */
function showOrder(view: View, { cards }: { cards: City[] }): void {
  removeFromLayers(view, cards);
  view.infectionLayers.unshift(...cards.map((city) => [city]));
}

const arrange = defineMove({
  name: 'arrange',
  inputs: {
    cards: input('cards', listOf(citySchema), (view) =>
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
  effect({ G, reveal }, seat) {
    G.forecast = { seat, cards: G.secret.infectionDeck.slice(0, FORECAST_CARDS) };
    showOrder(G, G.forecast);
    reveal();
  },
  followUp: { step: 'forecast', pending: (view) => view.forecast, move: arrange },
  fields: { forecast: { initial: null } },
  changes: { arranged: showOrder },
});
