// What the events in a match change, for rules that name none of them.
import { refuse, type Seat } from '../../core/types';
import { EVENT } from '../content';
import { holdsEvent } from './queries';
import { whyBusy, type Why } from './refusals';
import type { View } from './state';
import { EVENTS, type EventCard } from './vocabulary';

/** The second step of an event, if the game is waiting for one. */
export function pendingFollowUp(view: View) {
  for (const card of EVENTS) {
    const { followUp } = EVENT[card];
    const pending = followUp?.pending(view);
    if (followUp && pending) return { card, step: followUp.step, move: followUp.move, ...pending };
  }
  return null;
}

export const eventsInForce = (view: View): EventCard[] =>
  EVENTS.filter((card) => EVENT[card].isInForce?.(view));

/** Whether this turn's Infect step will be left out. One that has begun goes on. */
export const skipsInfection = (view: View): boolean =>
  view.infectionsDone === 0 && eventsInForce(view).some((card) => EVENT[card].skipsInfection);

/** Why `seat` cannot play `card` now, whatever its inputs. */
export function whyEventUnplayable(view: View, seat: Seat, card: EventCard): Why {
  const event = EVENT[card];
  if (!holdsEvent(view.players[seat], card)) return refuse('cardNotHeld', { card });
  if (view.request || pendingFollowUp(view)) return whyBusy(view);
  if (view.step === 'intensify' && !event.fitsInsideEpidemic) return refuse('insideEpidemic');
  return event.whyUnplayable?.(view) ?? null;
}

/** Whether `view` shows `seat` to hold an event that can be played now. */
export const hasPlayableEvent = (view: View, seat: Seat): boolean =>
  EVENTS.some((card) => !whyEventUnplayable(view, seat, card));
