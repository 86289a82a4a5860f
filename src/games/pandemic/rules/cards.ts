import type { Seat } from '../../core/types';
import type { City } from './board';
import type { Player, State } from './state';
import { EPIDEMIC, type Card, type DeckCard } from './vocabulary';

// Every card that leaves or joins a deck does so here, so the table's knowledge stays true.

export function drawPlayerCard(G: State): DeckCard {
  const card = G.secret.playerDeck.shift()!;
  const [pile] = G.playerPiles;
  pile.size -= 1;
  if (card === EPIDEMIC) pile.epidemics -= 1;
  if (pile.size === 0) G.playerPiles.shift();
  return card;
}

function forgetInfectionCards(G: State, cards: City[]): void {
  G.infectionLayers = G.infectionLayers
    .map((layer) => layer.filter((city) => !cards.includes(city)))
    .filter((layer) => layer.length > 0);
}

/** Moves a card from one end of the infection deck to its discard pile. */
export function flipInfectionCard(G: State, end: 'top' | 'bottom'): City | undefined {
  const deck = G.secret.infectionDeck;
  const city = end === 'top' ? deck.shift() : deck.pop();
  if (city) {
    forgetInfectionCards(G, [city]);
    G.infectionDiscard.push(city);
  }
  return city;
}

/** Sorted, so that a layer says nothing of its true order. */
export const asLayers = (cards: City[]): City[][] => (cards.length ? [cards.toSorted()] : []);

export function stackInfectionDiscards(G: State, shuffled: City[]): void {
  G.secret.infectionDeck.unshift(...shuffled);
  G.infectionLayers.unshift(...asLayers(shuffled));
  G.infectionDiscard = [];
}

/** Puts the top of the infection deck in an order that everyone has seen. */
export function showInfectionOrder(G: State, cards: City[]): void {
  G.secret.infectionDeck.splice(0, cards.length, ...cards);
  forgetInfectionCards(G, cards);
  G.infectionLayers.unshift(...cards.map((city) => [city]));
}

export function removeFromHand(player: Player, card: Card): void {
  player.hand = player.hand.filter((held) => held !== card);
  player.told = player.told.filter((held) => held !== card);
}

export function discardFromHand(G: State, seat: Seat, card: Card): void {
  removeFromHand(G.players[seat], card);
  G.playerDiscard.push(card);
}
