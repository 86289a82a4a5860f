// What the table knows of the two decks, kept true as cards leave and join them.
import type { City } from './board';
import type { View } from './state';

/** Sorted, so that a layer says nothing of its true order. */
export const asLayers = (cards: City[]): City[][] => (cards.length ? [cards.toSorted()] : []);

export function removeFromLayers(view: View, cards: City[]): void {
  view.infectionLayers = view.infectionLayers
    .map((layer) => layer.filter((city) => !cards.includes(city)))
    .filter((layer) => layer.length > 0);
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
