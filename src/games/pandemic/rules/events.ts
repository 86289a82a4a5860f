import type { Seat } from '../../core/types';
import { build, travel } from './actions';
import { discardFromHand, showInfectionOrder } from './cards';
import { cardPlayedBy, type EventMove } from './moves';
import type { PandemicEffects, State } from './state';
import { FORECAST_CARDS, type EventCard } from './vocabulary';

function spend(G: State, seat: Seat, card: EventCard, effects: PandemicEffects): void {
  const player = G.players[seat];
  const stored = player.stored === card;
  if (stored) {
    player.stored = null;
    G.removed.push(card);
  } else {
    discardFromHand(G, seat, card);
  }
  effects.note({ type: 'event', seat, card, stored });
}

export function playEvent(G: State, seat: Seat, move: EventMove, effects: PandemicEffects): void {
  spend(G, seat, cardPlayedBy(move), effects);
  G.passed = [];
  switch (move.name) {
    case 'airlift':
      return travel(G, seat, move, effects);
    case 'governmentGrant':
      return build(G, seat, { city: move.to, from: move.from }, effects);
    case 'oneQuietNight':
      G.quietNight = true;
      return;
    case 'forecast': {
      const cards = G.secret.infectionDeck.slice(0, FORECAST_CARDS);
      G.forecast = { seat, cards };
      showInfectionOrder(G, cards);
      return effects.reveal();
    }
    case 'resilientPopulation':
      G.infectionDiscard = G.infectionDiscard.filter((city) => city !== move.card);
      return effects.note({ type: 'infectionRemoved', city: move.card });
  }
}
