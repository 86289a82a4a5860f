// Which cards could come up next, and how to make one of them do so.
import { evenly, hiddenAmong, swap, type HiddenCard } from '../../core/analysis';
import {
  isEpidemic,
  isEvent,
  isStrainCard,
  unseenCards,
  unseenStrainCards,
  type DeckCard,
  type State,
} from '../rules';

/** Where the group that holds place `at` begins and ends. */
function groupAround(sizes: number[], at: number): [from: number, to: number] {
  let from = 0;
  for (const size of sizes) {
    if (at < from + size) return [from, from + size];
    from += size;
  }
  return [from, from];
}

function playerCard(G: State, at: number): HiddenCard {
  const deck = G.secret.playerDeck;
  const [settled, rest] = [deck.slice(0, at), deck.slice(at)];
  const sizes = G.playerPiles.map(({ size }) => size);
  const pile = deck.slice(at, groupAround(sizes, at)[1]);
  const epidemicChance = pile.filter(isEpidemic).length / pile.length;
  const others = rest.filter((card) => !isEpidemic(card));

  /** A deal leaves events and strain cards out unseen, so one in the deck could be any of its kind. */
  function lookalikes(card: DeckCard): DeckCard[] {
    const unseen = isStrainCard(card)
      ? unseenStrainCards(G)
      : isEvent(card) && unseenCards(G).filter(isEvent);
    return unseen ? unseen.filter((other) => !settled.includes(other)) : [card];
  }

  const chances = new Map<string | number, number>();
  for (const card of rest) {
    const chance = isEpidemic(card)
      ? epidemicChance / (rest.length - others.length)
      : (1 - epidemicChance) / others.length;
    for (const option of chance > 0 ? evenly(lookalikes(card), chance) : []) {
      chances.set(option.value, (chances.get(option.value) ?? 0) + option.chance);
    }
  }

  return {
    card: deck[at],
    options: [...chances.keys()].sort().map((value) => ({ value, chance: chances.get(value)! })),
    put(card: DeckCard) {
      const find = (fits: (other: DeckCard) => boolean) => at + deck.slice(at).findIndex(fits);
      if (!deck.includes(card, at)) deck[find((other) => lookalikes(other).includes(card))] = card;
      // A card from another pile must take the place of one of its own sort.
      const ofItsSort = find((other) => isEpidemic(other) === isEpidemic(card));
      swap(deck, at, ofItsSort);
      swap(deck, at, deck.indexOf(card, at));
    },
  };
}

export function hiddenCard(G: State, deck: string, index: number): HiddenCard | null {
  if (deck === 'player') return index < G.secret.playerDeck.length ? playerCard(G, index) : null;
  const cards = G.secret.infectionDeck;
  if (index >= cards.length) return null;
  const at = deck === 'bottom' ? cards.length - 1 : index;
  const sizes = G.infectionLayers.map(({ length }) => length);
  const [from, to] = groupAround(sizes, at);
  return hiddenAmong(cards, at, deck === 'bottom' ? from : at, to);
}
