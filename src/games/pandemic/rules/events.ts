// When events can be played, for rules that name none of them.
import { refuse, type Seat } from '../../core/types';
import { EVENT } from '../content';
import type { EventDefinition } from './definitions';
import { whyPawnHeld } from './in-force';
import { hasLent, holdsEvent } from './queries';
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

/** An event that moves a pawn needs one that may leave its city. */
function whyNoPawnToMove(view: View, { inputs }: EventDefinition): Why {
  if (inputs.to?.kind !== 'destination') return null;
  const refusals = view.players.map((_, pawn) => whyPawnHeld(view, pawn));
  return refusals.includes(null) ? null : refusals[view.current];
}

const mayUse = (view: View, seat: Seat, card: EventCard): boolean =>
  holdsEvent(view.players[seat], card) ||
  (seat === view.current && view.players.some((player) => hasLent(player, card)));

/** Why `seat` cannot play `card` now, whatever its inputs. */
export function whyEventUnplayable(view: View, seat: Seat, card: EventCard): Why {
  const event = EVENT[card];
  if (!mayUse(view, seat, card)) return refuse('cardNotHeld', { card });
  if (view.request || pendingFollowUp(view)) return whyBusy(view);
  if (view.step === 'intensify' && !event.fitsInsideEpidemic) return refuse('insideEpidemic');
  if (view.step === 'afterCure' && !event.followsCure) return whyBusy(view);
  if (view.step !== 'afterCure' && event.followsCure) return refuse('onlyAfterCure');
  return event.whyUnplayable?.(view) ?? whyNoPawnToMove(view, event);
}

/**
 * Whether `view` shows that `seat` has an event to decide on now. For one that is lent, a window
 * waits for the player on turn, and not for its holder.
 */
export const hasPlayableEvent = (view: View, seat: Seat): boolean =>
  EVENTS.some(
    (card) =>
      !whyEventUnplayable(view, seat, card) &&
      (seat === view.current || !hasLent(view.players[seat], card)),
  );
