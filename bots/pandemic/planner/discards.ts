import { doing, errandTo, Job, type Errand } from '../model/errand';
import { Count, EVENT_SUIT, firstCard, LINKS, NONE } from '../model/map';
import { perform } from '../model/perform';
import { addCard, At, cardsOf, distance, removeCard, type Position } from '../model/position';
import { colorScore } from '../score/score';

export const discarding = (seat: number, card: number): Errand =>
  errandTo(seat, 0) | doing(Job.Discard, card);

/** Breaks ties: a card is handier if it flies far from a station, or to a well-linked city. */
const handiness = (position: Position, seat: number, card: number): number =>
  (position[At.ToStation + card] +
    LINKS[card].length +
    Math.min(3, distance(position, position[At.Pawn + seat], card))) *
  1e-4;

/** The known city card that `seat` would miss least, or else an event, or `NONE`. */
export function sparestCard(position: Position, seat: number): number {
  const events = cardsOf(position, seat, EVENT_SUIT);
  let sparest = events ? firstCard(EVENT_SUIT, events) : NONE;
  let least = Infinity;
  for (let color = 0; color < Count.Colors; color++) {
    let cards = cardsOf(position, seat, color);
    const before = cards && colorScore(position, color);
    for (; cards; cards &= cards - 1) {
      const card = firstCard(color, cards);
      removeCard(position, seat, card);
      const loss = before - colorScore(position, color) + handiness(position, seat, card);
      addCard(position, seat, card);
      if (loss >= least) continue;
      least = loss;
      sparest = card;
    }
  }
  return sparest;
}

/** Discards the sparest known card of a seat that has just been handed one. */
export function shedCard(position: Position, seat: number): Errand {
  const errand = discarding(seat, sparestCard(position, seat));
  perform(position, errand);
  return errand;
}
