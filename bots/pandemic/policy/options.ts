import { CITIES, pendingFollowUp, type View } from '../../../src/games/pandemic/rules';
import { EVENT_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import type { FollowUpOption } from '../content/types';
import { startNextTurn } from '../model/advance';
import { EVENT_MOVES } from '../model/card-moves';
import { BIT, infectionNumberOf } from '../model/cards';
import { NO_ERRAND, type Errand } from '../model/errand';
import { EVERY_EVENT } from '../model/from-view';
import { At, Phase, type Position } from '../model/layout';
import { refreshOdds } from '../model/odds';
import { eventsOf, flipsLeft, holds, isOffLimits, spendersEvents } from '../model/position';
import { discarding } from '../planner/discards';
import { TURN_EVENTS } from '../planner/errands';
import { eventPlays, habitualDiscard, habitualEvent, planOf } from '../planner/habits';
import { danger } from '../score/risk';

// The options of each decision between two turns, as positions, with the habitual one first.

export function discardOptions(decision: Position, seat: number): Position[] {
  const errands = new Set([habitualDiscard(decision, seat)]);
  for (const card of CITIES.keys())
    if (holds(decision, seat, card)) errands.add(discarding(seat, card));
  const plays = eventPlays(decision, seat);
  for (const errand of plays.errands.subarray(0, plays.size)) errands.add(errand);
  return [...errands].map((errand) => planOf(decision, errand));
}

/** The plays of `seat`'s events, own or borrowed, that defend against what comes next, and a mask of those events. */
function defenses(decision: Position, seat: number): { errands: Errand[]; events: number } {
  const errands: Errand[] = [];
  const spendable = eventsOf(decision, seat) | spendersEvents(decision);
  let events = 0;
  for (const { card, bot } of EVENT_MOVES) {
    if (!bot.defense || !(spendable & BIT[card])) continue;
    const plays = bot.defense.options(decision, danger);
    errands.push(...plays);
    if (plays.length > 0) events |= BIT[card];
  }
  return { errands, events };
}

/** The answers to the second step of an event, if the game waits for one. */
export function followUpOptions(view: View, decision: Position): FollowUpOption[] | null {
  const pending = pendingFollowUp(view);
  if (!pending) return null;
  const { followUp } = botOf(EVENT_BOTS, pending.card);
  if (!followUp) throw new Error(`The bot file of "${pending.card}" has no followUp.`);
  return followUp(decision, pending.cards.map(infectionNumberOf), danger);
}

/** A pass is the option with no steps. */
export function windowOptions(decision: Position, seat: number): Position[] {
  const { errands, events } = defenses(decision, seat);
  const alone = decision.slice();
  alone[At.Withheld] = EVERY_EVENT & ~events;
  return [...new Set([habitualEvent(alone), NO_ERRAND, ...errands])].map((errand) => {
    const option = errand === NO_ERRAND ? decision.slice() : planOf(decision, errand);
    option[At.Withheld] = events;
    return option;
  });
}

/**
 * The next seat's turn, which may open with one of `seat`'s `TURN_EVENTS`, or null if `seat` has
 * none. It is wanted in the last window of a turn, and leaves out the last infection card.
 */
export function nextTurnWithEventsOf(decision: Position, seat: number): Position | null {
  const next = (decision[At.Current] + 1) % decision[At.Seats];
  const lends = eventsOf(decision, seat) & TURN_EVENTS;
  if (!lends || next === seat || isOffLimits(decision, next)) return null;
  const turn = decision.slice();
  startNextTurn(turn);
  turn[At.OffLimits] = decision[At.OffLimits];
  turn[At.Spenders] = (1 << seat) | (1 << next);
  refreshOdds(turn);
  return turn;
}

export const isLastWindow = (decision: Position): boolean =>
  decision[At.Phase] === Phase.Infect && flipsLeft(decision) === 1;
