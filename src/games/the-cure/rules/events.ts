// What the events in a match change, for rules that name none of them.
import { unless } from '../../core/types';
import { EVENT } from '../content';
import type { Color } from './colors';
import type { Context } from './definitions';
import { sum, total } from './queries';
import { whyBusy, type Why } from './refusals';
import type { Step, View } from './state';
import { EVENTS, type EventId } from './vocabulary';

export const eventsInForce = (view: View): EventId[] =>
  EVENTS.filter((event) => EVENT[event].isInForce?.(view));

/** Whether this turn will end without a draw. */
export const skipsInfection = (view: View): boolean =>
  eventsInForce(view).some((event) => EVENT[event].skipsInfection);

/** How many dice of the next draw will not be rolled. */
export const sparedDice = (view: View): number =>
  sum(eventsInForce(view).map((event) => EVENT[event].sparedDice ?? 0));

export const isAffordable = (view: View, event: EventId): boolean =>
  total(view.cdc) >= EVENT[event].price;

/** The events on offer that can be bought in the window `step`. */
export const answersTo = (view: View, step: Step): EventId[] =>
  view.events.filter((event) => EVENT[event].answers === step && isAffordable(view, event));

export const suggestedPayment = (view: View, event: EventId): Color[] =>
  EVENT[event].inputs.pay.choices(view, view.current, {})[0];

/** Why nobody can buy `event` now, whatever its inputs. */
export function whyEventUnavailable(view: View, event: EventId): Why {
  const { price, answers, isInForce } = EVENT[event];
  return (
    unless(view.events.includes(event), 'notFaceUp', { event }) ??
    unless(isAffordable(view, event), 'tooDear', { event, count: price }) ??
    (answers ? unless(view.step === answers, `answers.${answers}`) : whyBusy(view)) ??
    unless(!isInForce?.(view), 'inEffect', { event })
  );
}

/** Replaces the event that was just bought. Once none is unseen, the buried ones come back. */
export function turnUpEvent({ G, reveal, peek, enact }: Context): void {
  reveal();
  peek?.('event', 1);
  enact({ type: 'eventTurnedUp', event: G.secret.eventDeck.shift() ?? G.buriedEvents[0] });
}
