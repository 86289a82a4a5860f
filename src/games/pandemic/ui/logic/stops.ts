import type { Seat } from '../../../core';
import { whyIllegal, type View } from '../../rules';

/** How often the game should stop for a player who holds an event. */
export const STOPS = ['always', 'default', 'never'] as const;
export type Stops = (typeof STOPS)[number];

/** Only a holder of Resilient Population is awaited inside an epidemic. */
const isKeyWindow = ({ step, infectionsDone }: View): boolean =>
  step === 'intensify' || (step === 'infect' && infectionsDone === 0);

/** Whether the client should pass for `seat` without asking. */
export function passesUnasked(view: View, seat: Seat, stops: Stops): boolean {
  if (stops === 'always' || whyIllegal(view, seat, { name: 'pass' })) return false;
  return stops === 'never' || !isKeyWindow(view);
}
