import { EVENT_MOVES } from '../model/card-moves';
import { BIT } from '../model/cards';
import { addStep, NO_ERRAND, type Errand } from '../model/errand';
import { At, createPosition, Phase, Suit, type Position } from '../model/layout';
import { refreshOdds } from '../model/odds';
import { perform } from '../model/perform';
import { cardsOf, eventsHeld } from '../model/position';
import { danger } from '../score/risk';
import { score } from '../score/score';
import { discarding, leastUsefulCard } from './discards';
import { ErrandList, OPENING_EVENTS } from './errands';

// Habits are fixed rules for the decisions between two turns. `quick` follows them, and so does
// every seat inside a simulation.

const DEFENSES = EVENT_MOVES.flatMap(({ card, bot: { defense } }) =>
  defense ? [{ bit: BIT[card], defense }] : [],
);

/** The event that habit plays in the window that is open, or `NO_ERRAND`. */
export function habitualEvent(position: Position, held = eventsHeld(position)): Errand {
  const events = held & ~position[At.Withheld];
  for (let index = 0; events && index < DEFENSES.length; index++) {
    const { bit, defense } = DEFENSES[index];
    const errand = events & bit ? defense.habit(position, danger) : NO_ERRAND;
    if (errand !== NO_ERRAND) return errand;
  }
  return NO_ERRAND;
}

const list = new ErrandList();
const trial = createPosition();

/** The ways for `seat` to play an event from its hand. The next call overwrites the list. */
export function eventPlays(position: Position, seat: number): ErrandList {
  const isActing = seat === position[At.Current] && position[At.Phase] === Phase.Actions;
  list.listEvents(
    position,
    cardsOf(position, seat, Suit.Events) & ~(isActing ? 0 : OPENING_EVENTS),
  );
  return list;
}

function scoreAfter(position: Position, errand: Errand): number {
  trial.set(position);
  perform(trial, errand);
  return score(trial);
}

/** How `seat` gets one card nearer to the hand limit: by a discard, or by playing an event. */
export function habitualDiscard(position: Position, seat: number): Errand {
  let best = discarding(seat, leastUsefulCard(position, seat));
  if (!cardsOf(position, seat, Suit.Events)) return best;
  refreshOdds(position);
  let highest = scoreAfter(position, best);
  const { errands, size } = eventPlays(position, seat);
  for (let index = 0; index < size; index++) {
    const value = scoreAfter(position, errands[index]);
    if (value <= highest) continue;
    best = errands[index];
    highest = value;
  }
  return best;
}

/** The position after one errand, as a plan of its own. */
export function planOf(decision: Position, errand: Errand): Position {
  const plan = decision.slice();
  perform(plan, errand);
  addStep(plan, errand);
  return plan;
}
