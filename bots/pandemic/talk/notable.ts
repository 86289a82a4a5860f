// Which of a bot's deeds are worth a word.
import type { Seat } from '../../../src/games/core';
import {
  CITY,
  cityCards,
  colorsOf,
  CUBES_PER_CITY,
  fareFor,
  isCity,
  isTravel,
  pawnMovedBy,
  type Card,
  type View,
} from '../../../src/games/pandemic/rules';
import type { Course } from './course';
import { actsOf, type Act, type Deed } from './deeds';
import { isLowSupply, mostCubesIn } from './facts';
import { hasUntoldCards } from './untold';

/** A smaller set is broken up too often to be worth a word. */
const USEFUL_CARDS = 3;

/** An event, or a card from the team's largest set of its color. */
function isUseful(view: View, seat: Seat, card: Card): boolean {
  if (!isCity(card)) return true;
  const { color } = CITY[card];
  const counts = view.players.map((player) => cityCards(player, color).length);
  return !view.cures[color] && counts[seat] >= Math.max(USEFUL_CARDS, ...counts);
}

/** Flights and eradications, which only the rules can tell from the moves. */
function outcomesOf(seat: Seat, { moves, views }: Course): Act[] {
  return moves.flatMap((move, index) => {
    const [before, now] = [views[index], views[index + 1]];
    const card = isTravel(move) && pawnMovedBy(seat, move) === seat && fareFor(before, seat, move);
    const deeds: Deed[] = colorsOf(now)
      .filter((color) => now.cures[color] === 'eradicated' && before.cures[color] !== 'eradicated')
      .map((color) => ({ type: 'eradicated', color }));
    if (card) deeds.unshift({ type: 'flew', card, city: move.to });
    return deeds.map((deed) => ({ deed, city: now.players[seat].city, first: index, last: index }));
  });
}

export function matters(before: View, now: View, seat: Seat, deed: Deed): boolean {
  switch (deed.type) {
    case 'treated': {
      const [city] = deed.cards;
      const isFull = (view: View) => mostCubesIn(view, city) === CUBES_PER_CITY;
      return isFull(before) ? !isFull(now) : isLowSupply(before, CITY[city].color);
    }
    case 'discarded':
      return isUseful(before, seat, deed.card) && !hasUntoldCards(before, seat);
    case 'flew':
      return isUseful(before, seat, deed.card);
    case 'retrieved':
    case 'recovered':
    case 'collected':
      return false;
    default:
      return true;
  }
}

/** In the order in which they are completed. Nothing can be said after the move that wins. */
export const actsAlong = (seat: Seat, course: Course): Act[] =>
  [...actsOf(seat, course.views[0].players[seat].city, course.moves), ...outcomesOf(seat, course)]
    .filter(({ last }) => !course.views[last + 1].result?.won)
    .sort((a, b) => a.last - b.last);
