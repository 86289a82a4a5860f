import { mixSeeds, type Random } from '../../search';
import { BIT, CARD_COUNT, firstCard, MASK_SIZE, SUIT } from './cards';
import { At, Count, Layer, Limit, NONE, Suit, type Position } from './layout';
import { addCard } from './position';

// Chance is lazy: a card is picked only when it is drawn, from those that could be there.

export const EPIDEMIC_CARD = CARD_COUNT;

/** Says which card comes up, without taking it. */
export interface CardSource {
  playerCard(position: Position): number;
  /** `NONE` if the deck is empty. */
  infectionCard(position: Position, end: 'top' | 'bottom'): number;
}

function nthCard(suit: number, mask: number, skip: number): number {
  for (; skip > 0; skip--) mask &= mask - 1;
  return firstCard(suit, mask);
}

function pickFromDeck(position: Position, random: Random): number {
  let size = 0;
  for (let suit = 0; suit < Limit.Suits; suit++) size += MASK_SIZE[position[At.Deck + suit]];
  let skip = random.below(size);
  let suit = 0;
  for (; skip >= MASK_SIZE[position[At.Deck + suit]]; suit++) {
    skip -= MASK_SIZE[position[At.Deck + suit]];
  }
  return nthCard(suit, position[At.Deck + suit], skip);
}

export function topLayer(position: Position): number {
  let top: number = Layer.Discarded;
  for (let city = 0; city < Count.Cities; city++) top = Math.max(top, position[At.Layer + city]);
  return top;
}

export function bottomLayer(position: Position): number {
  let bottom = topLayer(position);
  for (let city = 0; city < Count.Cities; city++) {
    const layer = position[At.Layer + city];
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
    this.salt = random.bits() >> 4;
    return this;
  }

  playerCard(position: Position): number {
    const pile = position[At.TopPile];
    const place = this.random.below(position[At.PileSize + pile]);
    if (place < position[At.PileEpidemics + pile]) return EPIDEMIC_CARD;
    return pickFromDeck(position, this.random);
  }

  /** A hash orders each layer, so rival plans meet the same cards even if an event takes one out. */
  infectionCard(position: Position, end: 'top' | 'bottom'): number {
    const layer = end === 'top' ? topLayer(position) : bottomLayer(position);
    if (layer < 0) return NONE;
    const shuffle = this.salt + 2 * position[At.Epidemics] + (end === 'top' ? 0 : 1);
    let first = NONE;
    let lowest = 0;
    for (let city = 0; city < Count.Cities; city++) {
      if (position[At.Layer + city] !== layer) continue;
      const order = mixSeeds(shuffle, city);
      if (first !== NONE && order >= lowest) continue;
      first = city;
      lowest = order;
    }
    return first;
  }
}

function takeFromDeck(position: Position, seat: number, card: number): void {
  position[At.Deck + SUIT[card]] &= ~BIT[card];
  addCard(position, seat, card);
}

export function drawPlayerCard(position: Position, source: CardSource): void {
  const card = source.playerCard(position);
  const pile = position[At.TopPile];
  if (card === EPIDEMIC_CARD) {
    position[At.PileEpidemics + pile]--;
    position[At.EpidemicsPending]++;
  } else {
    takeFromDeck(position, position[At.Current], card);
  }
  position[At.CardsLeft]--;
  if (--position[At.PileSize + pile] === 0) position[At.TopPile]++;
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
  const city = source.infectionCard(position, end);
  if (city !== NONE) position[At.Layer + city] = Layer.Discarded;
  return city;
}

export function stackInfectionDiscards(position: Position): void {
  const layer = topLayer(position) + 1;
  for (let city = 0; city < Count.Cities; city++) {
    if (position[At.Layer + city] === Layer.Discarded) position[At.Layer + city] = layer;
  }
}
