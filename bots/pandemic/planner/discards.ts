import { firstCard } from '../model/cards';
import { doing, errandTo, Job, type Errand } from '../model/errand';
import { At, Count, NONE, Suit, type Position } from '../model/layout';
import { distance, LINK_COUNT } from '../model/map';
import { perform } from '../model/perform';
import { addCard, cardsOf, removeCard } from '../model/position';
import { cardsScore } from '../score/score';

export const discarding = (seat: number, card: number): Errand =>
  errandTo(seat, 0) | doing(Job.Discard, card);

/** Breaks ties: a card is worth more if it flies far from a station, or to a well-linked city. */
const flightValue = (position: Position, seat: number, card: number): number =>
  (position[At.ToStation + card] +
    LINK_COUNT[card] +
    Math.min(3, distance(position, position[At.Pawn + seat], card))) *
  1e-4;

/** The known city card that `seat` can best spare, or else an event, or `NONE`. */
export function leastUsefulCard(position: Position, seat: number): number {
  const events = cardsOf(position, seat, Suit.Events);
  let leastUseful = events ? firstCard(Suit.Events, events) : NONE;
  let least = Infinity;
  for (let color = 0; color < Count.CityColors; color++) {
    let cards = cardsOf(position, seat, color);
    const before = cards && cardsScore(position, color);
    for (; cards; cards &= cards - 1) {
      const card = firstCard(color, cards);
      removeCard(position, seat, card);
      const loss = before - cardsScore(position, color) + flightValue(position, seat, card);
      addCard(position, seat, card);
      if (loss >= least) continue;
      least = loss;
      leastUseful = card;
    }
  }
  return leastUseful;
}

/** Discards the least useful known card of a seat that has just been handed one. */
export function discardLeastUseful(position: Position, seat: number): Errand {
  const errand = discarding(seat, leastUsefulCard(position, seat));
  perform(position, errand);
  return errand;
}
