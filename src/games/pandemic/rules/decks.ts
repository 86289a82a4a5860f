// What the table knows of the two decks, kept true as cards leave and join them.
import type { View } from './state';
import type { InfectionCard } from './vocabulary';

/** Sorted, so that a layer says nothing of its true order. */
export const asLayers = (cards: InfectionCard[]): InfectionCard[][] =>
  cards.length ? [cards.toSorted()] : [];

export function removeFromLayers(view: View, cards: InfectionCard[]): void {
  view.infectionLayers = view.infectionLayers
    .map((layer) => layer.filter((card) => !cards.includes(card)))
    .filter((layer) => layer.length > 0);
}

/** Everyone has seen that `cards` are the top of the infection deck, in this order. */
export function showOrder(view: View, { cards }: { cards: InfectionCard[] }): void {
  removeFromLayers(view, cards);
  view.infectionLayers.unshift(...cards.map((card) => [card]));
}

export function removeFromPiles(view: View, cards: number, epidemics: number): void {
  for (let left = cards; left > 0; left--) {
    const [pile] = view.playerPiles;
    pile.size -= 1;
    if (epidemics > 0 && pile.epidemics > 0) {
      pile.epidemics -= 1;
      epidemics -= 1;
    }
    if (pile.size === 0) view.playerPiles.shift();
  }
}
