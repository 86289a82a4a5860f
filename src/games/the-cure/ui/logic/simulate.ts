import { klona } from 'klona/json';
import { silentEffects, type Seat } from '../../../core';
import {
  apply,
  eventBoughtBy,
  isEventMove,
  rollsForCure,
  type Move,
  type State,
  type View,
} from '../../rules';

/**
 * The position after `move`, in which every die shows its first face, a biohazard or a cross, and no
 * unseen event turns up. If `isLucky`, the player's dice and a cure roll show their last and best,
 * and every unseen event is on offer.
 */
export function simulate(view: View, seat: Seat, move: Move, isLucky = false): View {
  const state: State = { ...klona(view), secret: { eventDeck: view.unseenEvents.slice(0, 1) } };
  const pick = <T>(queue: string, items: readonly T[]) =>
    items.at(isLucky && (rollsForCure(move) || queue === 'faces') ? -1 : 0)!;
  apply(state, seat, move, silentEffects({ ...silentEffects().chance, pick }));
  if (!isEventMove(move) || view.unseenEvents.length === 0) return state;

  const kept = view.events.filter((event) => event !== eventBoughtBy(move));
  const unseenEvents = view.unseenEvents.filter((event) => event !== eventBoughtBy(move));
  const events = [...new Set([...kept, ...(isLucky ? unseenEvents : [])])];
  return { ...state, events, unseenEvents };
}

/** Whether the current player's `move` loses the game, however the infection dice fall. */
export const loses = (view: View, move: Move): boolean =>
  simulate(view, view.current, move).result?.won === false;
