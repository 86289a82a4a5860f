import type { Random } from '../../search';
import { BIT, CARD_COUNT, firstCard, MASK_SIZE, nthBit, SUIT } from './cards';
import { At, Count, Layer, Limit, NONE, Suit, type Position } from './layout';
import { addCard } from './position';

// Chance is lazy: a card is picked only when it is drawn, from those that could be there.

export const EPIDEMIC_CARD = CARD_COUNT;
/** The mutation cards of the player deck follow, in the rules' order. */
export const FIRST_MUTATION_CARD = EPIDEMIC_CARD + 1;

/** Says which card comes up, without taking it. */
export interface CardSource {
  playerCard(position: Position): number;
  /** `NONE` if the deck is empty. */
  infectionCard(position: Position, end: 'top' | 'bottom'): number;
  /** Which of a mask of strain cards an epidemic is. */
  strainCard(cards: number): number;
  /** Which of a mask of colors becomes the strain. */
  strain(colors: number): number;
}

const nthCard = (suit: number, mask: number, skip: number): number =>
  firstCard(suit, 1 << nthBit(mask, skip));

/** `mutations` is a mask of the mutation cards that could come up too. */
function pickFromDeck(position: Position, random: Random, mutations = 0): number {
  let size = 0;
  for (let suit = 0; suit < Limit.Suits; suit++) size += MASK_SIZE[position[At.Deck + suit]];
  let skip = random.below(size + MASK_SIZE[mutations]);
  if (skip >= size) return FIRST_MUTATION_CARD + nthBit(mutations, skip - size);
  let suit = 0;
  for (; skip >= MASK_SIZE[position[At.Deck + suit]]; suit++) {
    skip -= MASK_SIZE[position[At.Deck + suit]];
  }
  return nthCard(suit, position[At.Deck + suit], skip);
}

export function topLayer(position: Position): number {
  let top: number = Layer.Discarded;
  for (let card = 0; card < Count.InfectionCards; card++)
    top = Math.max(top, position[At.Layer + card]);
  return top;
}

export function bottomLayer(position: Position): number {
  let bottom = topLayer(position);
  for (let card = 0; card < Count.InfectionCards; card++) {
    const layer = position[At.Layer + card];
    if (layer >= 0 && layer < bottom) bottom = layer;
  }
  return bottom;
}

export class RandomCardSource implements CardSource {
  private random!: Random;
  private salt = 0;

  /** Fixes the order of the infection deck's layers. Call it before each turn's draws. */
  reseed(random: Random): this {
    this.random = random;
    this.salt = random.salt() >> 4;
    return this;
  }

  playerCard(position: Position): number {
    const pile = position[At.TopPile];
    const place = this.random.below(position[At.PileSize + pile]);
    if (place < position[At.PileEpidemics + pile]) return EPIDEMIC_CARD;
    return pickFromDeck(position, this.random, position[At.MutationCards]);
  }

  strainCard(cards: number): number {
    return nthBit(cards, this.random.below(MASK_SIZE[cards]));
  }

  strain(colors: number): number {
    return nthBit(colors, this.random.below(MASK_SIZE[colors]));
  }

  /** A hash orders each layer, so rival plans meet the same cards even if an event takes one out. */
  infectionCard(position: Position, end: 'top' | 'bottom'): number {
    const layer = end === 'top' ? topLayer(position) : bottomLayer(position);
    if (layer < 0) return NONE;
    const shuffle = this.salt + 2 * position[At.Epidemics] + (end === 'top' ? 0 : 1);
    let first = NONE;
    let lowest = 0;
    for (let card = 0; card < Count.InfectionCards; card++) {
      if (position[At.Layer + card] !== layer) continue;
      const order = this.random.sortKey(shuffle, card);
      if (first !== NONE && order >= lowest) continue;
      first = card;
      lowest = order;
    }
    return first;
  }
}

function takeFromDeck(position: Position, seat: number, card: number): void {
  position[At.Deck + SUIT[card]] &= ~BIT[card];
  addCard(position, seat, card);
}

/** Returns the card. Only one that a hand can hold is resolved. */
export function drawPlayerCard(position: Position, source: CardSource): number {
  const card = source.playerCard(position);
  const pile = position[At.TopPile];
  if (card === EPIDEMIC_CARD) {
    position[At.PileEpidemics + pile]--;
    position[At.EpidemicsPending]++;
  } else if (card >= FIRST_MUTATION_CARD) {
    position[At.MutationCards] &= ~(1 << (card - FIRST_MUTATION_CARD));
  } else {
    takeFromDeck(position, position[At.Current], card);
  }
  position[At.CardsLeft]--;
  if (--position[At.PileSize + pile] === 0) position[At.TopPile]++;
  return card;
}

/** Picks at random which events were left out of the deal, and then each seat's untold cards. */
export function sampleUnseen(position: Position, random: Random): void {
  for (; position[At.AbsentEvents] > 0; position[At.AbsentEvents]--) {
    const events = position[At.Deck + Suit.Events];
    const absent = nthCard(Suit.Events, events, random.below(MASK_SIZE[events]));
    position[At.Deck + Suit.Events] &= ~BIT[absent];
  }
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    for (; position[At.Unseen + seat] > 0; position[At.Unseen + seat]--) {
      position[At.HandSize + seat]--;
      takeFromDeck(position, seat, pickFromDeck(position, random));
    }
  }
}

export function flipInfectionCard(
  position: Position,
  source: CardSource,
  end: 'top' | 'bottom',
): number {
  const card = source.infectionCard(position, end);
  if (card !== NONE) position[At.Layer + card] = Layer.Discarded;
  return card;
}

/** Discards cards from the bottom up to a city's, and returns that city, or `NONE`. */
export function flipBottomCity(position: Position, source: CardSource): number {
  for (;;) {
    const card = flipInfectionCard(position, source, 'bottom');
    if (card < Count.Cities) return card;
  }
}

/** Flips up to `count` cards into `cards`, to be put back by `stackInOrder`. Returns how many. */
export function lookAtTop(
  position: Position,
  source: CardSource,
  cards: Int8Array,
  count: number,
): number {
  for (let seen = 0; seen < count; seen++) {
    cards[seen] = flipInfectionCard(position, source, 'top');
    if (cards[seen] === NONE) return seen;
  }
  return count;
}

/** Puts the first `count` of `cards` on top of the infection deck, in that order. */
export function stackInOrder(position: Position, cards: ArrayLike<number>, count: number): void {
  for (let index = 0; index < count; index++) position[At.Layer + cards[index]] = 0;
  const top = topLayer(position) + count;
  for (let index = 0; index < count; index++) position[At.Layer + cards[index]] = top - index;
}

export function stackInfectionDiscards(position: Position): void {
  const layer = topLayer(position) + 1;
  for (let card = 0; card < Count.InfectionCards; card++) {
    if (position[At.Layer + card] === Layer.Discarded) position[At.Layer + card] = layer;
  }
}
