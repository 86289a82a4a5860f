import type { Seat } from '../../core/types';
import { EVENT, ROLE } from '../content';
import type { Context, Hooks } from './definitions';
import { eventsInForce } from './events';
import type { View } from './state';

/** The cards that bend the rules for `seat`, in the order in which they are called. */
const cardsFor = (view: View, seat: Seat): Hooks[] => [
  ROLE[view.players[seat].role],
  ...eventsInForce(view).map((event) => EVENT[event]),
];

export const hasHook = (view: View, seat: Seat, hook: keyof Hooks): boolean =>
  cardsFor(view, seat).some((card) => card[hook]);

export function callHook(context: Context, seat: Seat, hook: keyof Hooks): void {
  for (const card of cardsFor(context.G, seat)) card[hook]?.(context, seat);
}
