// Where a teammate is asked first, a move may name a card that they have not told.
import type { Seat } from '../../../core';
import { inputOfKind, isCity, unseenCards, whyIllegal, type Move, type View } from '../../rules';

/** A move that asks the seat `from` for a card. */
export type Guess = Extract<Move, { from: Seat; card: string }>;

/** The legal moves of this name that `legalMoves` leaves out, for the cards that could be held. */
export function guessesNamed(view: View, seat: Seat, name: string): Guess[] {
  if (inputOfKind({ name }, 'teammate') !== 'from') return [];
  const cards = unseenCards(view).filter(isCity);
  return view.players
    .flatMap((_, from) => cards.map((card) => ({ name, from, card }) as Guess))
    .filter((move) => !whyIllegal(view, seat, move));
}
