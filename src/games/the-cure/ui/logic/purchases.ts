import { refuse, type Why } from '../../../core';
import {
  cureChance,
  cureTotal,
  EVENT,
  freeDice,
  legalMoves,
  legalMovesNamed,
  valuesOf,
  whyEventUnavailable,
  type EventId,
  type Move,
  type View,
} from '../../rules';
import { simulate } from './simulate';
import { isBagShort } from './way-out';

/** The chance that throwing one die of the failed cure roll again makes it a cure. */
export function rescueChance(view: View, index: number): number {
  const roll = view.cureRoll!;
  return cureChance(roll.color, 1, cureTotal(view, roll) - roll.rolls[index]);
}

/** Whether anyone can still move the current player's pawn this turn, or throw a die that would. */
const mayStillTravel = (view: View): boolean =>
  view.players.some((_, seat) =>
    legalMoves(view, seat).some((move) => {
      if ('pawn' in move) return move.pawn === view.current;
      return move.name === 'reroll' || (move.name === 'roll' && freeDice(view, seat) > 0);
    }),
  );

/** A die of a cure roll that no face could save, or an event that waits for a journey in vain. */
function isInVain(view: View, event: EventId, purchase: Move): boolean {
  const { cureDie } = valuesOf(purchase);
  if (cureDie !== undefined) return rescueChance(view, cureDie) === 0;
  return (
    EVENT[event].onArrive !== undefined && !mayStillTravel(simulate(view, view.current, purchase))
  );
}

/** Why the board does not sell `event` now: the rules forbid it, or it could do nothing. */
export function whyNotWorthBuying(view: View, event: EventId): Why {
  const unavailable = view.result ? refuse('gameOver') : whyEventUnavailable(view, event);
  if (unavailable) return unavailable;
  const purchases = legalMovesNamed(view, view.current, EVENT[event].name);
  // The payment goes back to the bag, which can be reason enough.
  const hasUse = purchases.some((purchase) => isBagShort(view) || !isInVain(view, event, purchase));
  return hasUse ? null : refuse(`inVain.${event}`);
}

export const eventsWorthBuying = (view: View): EventId[] =>
  view.events.filter((event) => !whyNotWorthBuying(view, event));
