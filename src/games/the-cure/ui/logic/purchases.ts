import { refuse, type Why } from '../../../core';
import { EVENT, freeDice, isEventMove, legalMoves, whyEventUnavailable } from '../../rules';
import { cureChance, cureTotal, type EventId, type EventMove, type View } from '../../rules';
import { rehearse } from './rehearse';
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

function isInVain(view: View, purchase: EventMove): boolean {
  if (purchase.name === 'secondOpinion') return rescueChance(view, purchase.index) === 0;
  return (
    purchase.name === 'fieldHospital' && !mayStillTravel(rehearse(view, view.current, purchase))
  );
}

/** Why the board does not sell `event` now: the rules forbid it, or it could do nothing. */
export function whyNotWorthBuying(view: View, event: EventId): Why {
  const unavailable = view.result ? refuse('gameOver') : whyEventUnavailable(view, event);
  if (unavailable) return unavailable;
  const purchases = legalMoves(view, view.current)
    .filter(isEventMove)
    .filter(({ name }) => name === EVENT[event].name);
  // The payment goes back to the bag, which can be reason enough.
  const hasUse = purchases.some((purchase) => isBagShort(view) || !isInVain(view, purchase));
  return hasUse ? null : refuse(`inVain.${event}`);
}

export const eventsWorthBuying = (view: View): EventId[] =>
  view.events.filter((event) => !whyNotWorthBuying(view, event));
