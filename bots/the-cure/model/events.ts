// Buying events, and what those in force change.
import { mixSeeds } from '../../search';
import { leastThreatening } from './heuristics';
import { note } from './plan';
import { At, shift, Slot, sumOfColors, type Position } from './position';
import { PRICE, SKIPS_INFECTION, SPARED_DICE, STAYS_IN_FORCE } from './tables';

export const isInForce = (position: Position, event: number) => position[At.InForce + event] === 1;

export function startEvent(position: Position, event: number): void {
  position[At.InForce + event] = 1;
  position[At.SkipsInfection] += SKIPS_INFECTION[event];
  position[At.SparedDice] += SPARED_DICE[event];
}

/** Ends the events in force that have an entry in `table`, which goes by event. */
export function endEvents(position: Position, table: Uint8Array): void {
  for (let event = 0; event < table.length; event++) {
    if (!table[event] || !isInForce(position, event)) continue;
    position[At.InForce + event] = 0;
    position[At.SkipsInfection] -= SKIPS_INFECTION[event];
    position[At.SparedDice] -= SPARED_DICE[event];
  }
}

export function isOnOffer(position: Position, event: number): boolean {
  for (let slot = At.Events; slot < At.InForce; slot++) if (position[slot] === event) return true;
  return false;
}

export function canBuy(position: Position, event: number): boolean {
  for (let slot = At.Events, end = At.InForce; slot < end; slot++) {
    if (position[slot] !== event) continue;
    return sumOfColors(position, At.Cdc) >= PRICE[event] && !isInForce(position, event);
  }
  return false;
}

/** Returns dice from the CDC to the bag, and notes their colors. */
export function pay(position: Position, price: number): void {
  for (let paid = 0; paid < price; paid++) {
    const color = leastThreatening(position, At.Cdc);
    note(position, color);
    shift(position, At.Cdc + color, At.Bag + color);
  }
}

/** Notes a purchase and pays for it. Its other inputs and its effect are the caller's. */
export function buy(position: Position, move: number, event: number): void {
  note(position, move);
  pay(position, PRICE[event]);
  position[position.indexOf(event, At.Events)] = Slot.Bought;
  position[At.Deck + position[At.DeckSize]++] = event;
  if (STAYS_IN_FORCE[event]) startEvent(position, event);
}

/** Fills the slots of bought events. One seed serves all, so that purchases shift no dice. */
export function turnUpEvents(position: Position, deckSeed: number): void {
  for (let slot = At.Events; slot < At.InForce; slot++) {
    if (position[slot] !== Slot.Bought) continue;
    const unseen = position[At.Unseen];
    const top =
      At.Deck + (unseen > 0 ? (mixSeeds(deckSeed, unseen) >>> 2) % position[At.Unseen]-- : 0);
    position[slot] = position[top];
    position.copyWithin(top, top + 1, At.Deck + position[At.DeckSize]);
    position[At.Deck + --position[At.DeckSize]] = 0;
  }
}
