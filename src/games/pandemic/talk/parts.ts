// Who and what a task is about.
import type { Assignment } from '../../core/talk';
import type { Seat } from '../../core/types';
import {
  cardsForCure,
  CITY,
  cityCards,
  mayGive,
  numbersOf,
  type Card,
  type City,
  type Pandemic,
  type View,
} from '../rules';

/** A task, or a likely deed, which nobody has asked for. */
type Subject = Assignment<Pandemic> & { from?: Seat };

export interface HandOver {
  giver: Seat;
  taker: Seat;
  card: City;
}

/** Who is to pass which card to whom, if the task is a hand-over. */
export function handOverIn({ to, from = to, wish }: Subject): HandOver | null {
  if (wish.type === 'give') return { giver: to, taker: from, card: wish.card };
  if (wish.type === 'take') return { giver: from, taker: to, card: wish.card };
  if (wish.type === 'takeOver') return { giver: wish.other, taker: to, card: wish.card };
  return wish.type === 'handOver' ? { giver: to, taker: wish.other, card: wish.card } : null;
}

/** The city that a task is about. A card that may be passed anywhere has none, unless one is agreed. */
export function cityOfTask(view: View, task: Subject): City | null {
  if ('city' in task.wish) return task.wish.city ?? null;
  const handOver = handOverIn(task);
  return handOver && !givesAnywhere(view, handOver) ? handOver.card : null;
}

/** Whether the giver could pass the card in a city other than its own. */
export function givesAnywhere(view: View, { giver, card }: HandOver): boolean {
  const [city] = CITY[card].links;
  const players = view.players.with(giver, { ...view.players[giver], city });
  return mayGive({ ...view, players }, giver, card);
}

/** The seat that takes part in a task beside `to`: it meets, gives, takes or is moved. */
export function partnerInTask({ to, from = to, wish }: Subject): Seat | null {
  const isWithAsker = wish.type === 'meet' || wish.type === 'give' || wish.type === 'take';
  const named = 'other' in wish ? wish.other : 'pawn' in wish ? wish.pawn : undefined;
  const partner = isWithAsker ? from : (named ?? to);
  return partner === to ? null : partner;
}

/** The cards that a task counts on, and who must hold on to them. */
export function stakeIn(view: View, task: Subject): { seat: Seat; cards: Card[] } {
  const { to: seat, wish } = task;
  const player = view.players[seat];
  const handOver = handOverIn(task);
  if (handOver) return { seat: handOver.giver, cards: [handOver.card] };
  switch (wish.type) {
    case 'save':
    case 'play':
      return { seat, cards: [wish.card] };
    case 'build':
      return { seat, cards: numbersOf(player).cardsToBuild > 0 ? [wish.city] : [] };
    case 'keep':
    case 'collect':
      return { seat, cards: cityCards(player, wish.color) };
    case 'cure': {
      const cards = cityCards(player, wish.color);
      return {
        seat,
        cards: cards.length > cardsForCure(view, seat, wish.color, true) ? [] : cards,
      };
    }
    default:
      return { seat, cards: [] };
  }
}

/** The pawns that must come to the task's city and stay. Other work can be done in passing. */
export function pawnsBoundBy(view: View, task: Subject): Seat[] {
  const { to, from = to, wish } = task;
  if (wish.type === 'go') return [to];
  if (wish.type === 'meet') return [to, from];
  if (wish.type === 'lift') return [wish.pawn];
  const handOver = handOverIn(task);
  const city = cityOfTask(view, task);
  if (!handOver || !city) return [];
  const both = [handOver.giver, handOver.taker];
  const waiting = both.filter((seat) => seat !== view.current && view.players[seat].city === city);
  return waiting.length > 0 ? waiting : both;
}
