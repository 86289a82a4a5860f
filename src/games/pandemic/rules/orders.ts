import type { Orders } from '../../core/orders';
import type { View } from './state';
import { threatOf } from './threat';

/** Only an epidemic's shuffle leaves the infection discards empty as the Infect step begins. */
const isAfterEpidemic = (view: View): boolean =>
  view.step !== 'infect' || (view.infectionsDone === 0 && view.infectionDiscard.length === 0);

const IS_WANTED: Record<Orders, (view: View) => boolean> = {
  always: () => true,
  turn: ({ infectionsDone }) => infectionsDone === 0,
  epidemic: isAfterEpidemic,
  never: () => false,
};

/**
 * Whether `orders` wake a player for the window that is open. Any orders do after a cure, whose
 * event can be played at no other time, and when passing would surely lose the game.
 */
export const wakes = (view: View, orders: Orders): boolean =>
  view.step === 'afterCure' || IS_WANTED[orders](view) || threatOf(view) !== null;
