// What the events and challenges in force change, for rules that name none of them.
import type { Seat } from '../../core/types';
import { CHALLENGE, CHALLENGE_CARD, EVENT } from '../content';
import type { Color } from './colors';
import type { TableHooks } from './hooks';
import { colorsOf, rateAfter } from './queries';
import type { Why } from './refusals';
import type { View } from './state';
import { EVENTS, type EventCard } from './vocabulary';

const LASTING = [EVENT, CHALLENGE, CHALLENGE_CARD]
  .flatMap<TableHooks>(Object.values)
  .filter(({ isInForce }) => isInForce);

export const hooksInForce = (view: View): TableHooks[] =>
  LASTING.filter((hooks) => hooks.isInForce!(view));

export const eventsInForce = (view: View): EventCard[] =>
  EVENTS.filter((card) => EVENT[card].isInForce?.(view));

export const sumInForce = (view: View, ask: (hooks: TableHooks) => number | undefined): number =>
  hooksInForce(view).reduce((sum, hooks) => sum + (ask(hooks) ?? 0), 0);

export const refusalInForce = (view: View, ask: (hooks: TableHooks) => Why | undefined): Why =>
  hooksInForce(view).reduce<Why>((why, hooks) => why ?? ask(hooks) ?? null, null);

export const infectionRate = (view: View): number =>
  hooksInForce(view).find((hooks) => hooks.infectionRate)?.infectionRate ??
  rateAfter(view.epidemics);

/** Whether this turn's Infect step will be left out. One that has begun goes on. */
export const skipsInfection = (view: View): boolean =>
  view.infectionsDone === 0 && eventsInForce(view).some((card) => EVENT[card].skipsInfection);

/** How many more cards this turn's Infect step would flip, as things stand. */
export function flipsLeft(view: View): number {
  if (skipsInfection(view)) return 0;
  const due = infectionRate(view) + sumInForce(view, (hooks) => hooks.extraFlips?.(view));
  return Math.max(0, due - view.infectionsDone);
}

export const whyPawnHeld = (view: View, pawn: Seat): Why =>
  refusalInForce(view, (hooks) => hooks.whyPawnHeld?.(view, pawn));

const needsCure = (view: View, color: Color): boolean =>
  !view.cures[color] && !hooksInForce(view).some((hooks) => hooks.needsNoCure?.(view, color));

export const isWon = (view: View): boolean =>
  !colorsOf(view).some((color) => needsCure(view, color));
