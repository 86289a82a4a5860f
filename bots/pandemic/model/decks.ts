import { mixSeeds, type Random } from '../../search';
import { BIT, Count, firstCard, MASK_SIZE, NONE, SUIT } from './map';
import { addCard, At, Layer, type Position } from './position';

// Chance is lazy: a card is picked only when it is drawn, from those that could be there.

export const EPIDEMIC_CARD = Count.Cards;

/** Says which card comes up, without taking it. */
export interface Fate {
  playerCard(position: Position): number;
  /** `NONE` if the deck is empty. */
  infectionCard(position: Position, end: 'top' | 'bottom'): number;
}

function pickFromDeck(position: Position, random: Random): number {
  let size = 0;
  for (let suit = 0; suit < Count.Suits; suit++) size += MASK_SIZE[position[At.Deck + suit]];
  let skip = random.below(size);
  let suit = 0;
  for (; skip >= MASK_SIZE[position[At.Deck + suit]]; suit++) {
    skip -= MASK_SIZE[position[At.Deck + suit]];
  }
  let mask = position[At.Deck + suit];
  for (; skip > 0; skip--) mask &= mask - 1;
  return firstCard(suit, mask);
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

export class RandomFate implements Fate {
  private random!: Random;
  private salt = 0;

  /** Call it before each turn's draws. */
  shake(random: Random): this {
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

export function drawPlayerCard(position: Position, fate: Fate): void {
  const card = fate.playerCard(position);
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

/** Gives each seat's untold cards a face, from those that nobody is known to have. */
export function sampleHands(position: Position, random: Random): void {
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    for (; position[At.Unseen + seat] > 0; position[At.Unseen + seat]--) {
      position[At.HandSize + seat]--;
      takeFromDeck(position, seat, pickFromDeck(position, random));
    }
  }
}

export function flipInfectionCard(position: Position, fate: Fate, end: 'top' | 'bottom'): number {
  const city = fate.infectionCard(position, end);
  if (city !== NONE) position[At.Layer + city] = Layer.Discarded;
  return city;
}

export function stackInfectionDiscards(position: Position): void {
  const layer = topLayer(position) + 1;
  for (let city = 0; city < Count.Cities; city++) {
    if (position[At.Layer + city] === Layer.Discarded) position[At.Layer + city] = layer;
  }
}
