// Who and what a task is about.
import type { Assignment } from '../../core/talk';
import type { Seat } from '../../core/types';
import { CITY, mayGive, type City, type Pandemic, type View } from '../rules';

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
