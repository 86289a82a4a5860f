// The rules move every piece through these functions, and a board's animation does the same.
import { combineChanges } from '../../core/cards';
import { CARD_DEFINITIONS } from '../content';
import type { Changes } from './definitions';
import type { Cause, Facts } from './facts';
import { freshTurn } from './fields';
import { diceAt, landingPlace, shownDie, sum } from './queries';
import type { View } from './state';

function moveDice(
  view: View,
  { color, count, from, to }: Omit<Facts['shifted'], keyof Cause>,
): void {
  diceAt(view, from)[color] -= count;
  diceAt(view, to)[color] += count;
}

function markSpent(view: View, { die }: Cause): void {
  if (die !== undefined) view.dice[die].status = 'spent';
}

const BASIC_CHANGES: Changes = {
  turn(view, { seat, number }) {
    Object.assign(view, freshTurn(seat), { turn: number });
  },
  rolled(view, { dice }) {
    for (const { die, face } of dice) view.dice[die] = shownDie(face);
  },
  biohazard(view, { die, track }) {
    view.dice[die].status = 'lost';
    view.track = track;
  },
  drew(view, { cause, colors }) {
    for (const color of colors) view.bag[color] -= 1;
    view.draw = { cause, colors: [...colors] };
  },
  infected(view, { cause, dice }) {
    for (const { color, from, pips } of dice) {
      // Only the opening dice leave the bag without a draw.
      if (from === 'center' || cause === 'setup') view[from][color] -= 1;
      diceAt(view, landingPlace(pips))[color] += 1;
    }
    view.draw = null;
  },
  outbreak(view, fact) {
    moveDice(view, fact);
    view.outbreaks = fact.number;
  },
  moved(view, fact) {
    markSpent(view, fact);
    view.players[fact.pawn].region = fact.to;
    // A die's treats come in a row, so being moved forfeits the rest.
    if (fact.pawn === view.current) view.treating = null;
  },
  shifted(view, fact) {
    markSpent(view, fact);
    moveDice(view, fact);
  },
  sampled(view, { seat, color, die }) {
    view.dice[die].status = 'locked';
    view.center[color] -= 1;
    view.players[seat].samples.push({ color, lockedBy: seat });
  },
  gave(view, { seat, other, color, count }) {
    const giver = view.players[seat];
    const given = giver.samples.filter((sample) => sample.color === color).slice(0, count);
    giver.samples = giver.samples.filter((sample) => !given.includes(sample));
    view.players[other].samples.push(...given);
  },
  cureRoll(view, { color, rolls }) {
    view.cureRoll = { color, rolls: [...rolls] };
  },
  cured(view, { color, samples }) {
    for (const player of view.players) {
      player.samples = player.samples.filter((sample) => sample.color !== color);
    }
    // One sample stays out to mark the cure.
    view.bag[color] += sum(samples) - 1;
    view.cured.push(color);
  },
  event(view, { event, paid }) {
    for (const color of paid) moveDice(view, { color, count: 1, from: 'cdc', to: 'bag' });
    view.buriedEvents.push(event);
  },
  eventTurnedUp(view, { event }) {
    const bought = view.buriedEvents.at(-1)!;
    view.events[view.events.indexOf(bought)] = event;
    view.unseenEvents = view.unseenEvents.filter((unseen) => unseen !== event);
    if (view.buriedEvents[0] === event) view.buriedEvents.shift();
  },
  ended(view, { won, reason }) {
    view.result = { won, reason };
    view.step = 'over';
  },
};

/** Makes a fact's public change in place, on a whole state or on a view. */
export const applyChange = combineChanges<View, Facts>(BASIC_CHANGES, CARD_DEFINITIONS);
