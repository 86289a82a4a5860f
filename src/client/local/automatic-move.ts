import { isDraft, moveWith, type AnyMove, type Seat } from '../../games/core';
import type { SeatSettings } from '../../protocol';
import type { HotSeat } from './hot-seat';
import type { LocalMatch } from './local-match';

/** The move to make for a person, if it is not worth passing the device for. */
export function automaticMove(
  match: LocalMatch,
  { policy, people, seatOnScreen }: HotSeat,
  seat: Seat,
  settings: SeatSettings,
): AnyMove | null {
  const { rules } = match;
  const view = match.view(seat);
  if (isDraft(view)) return null;

  const asker = policy.askerIn(view);
  if (asker !== undefined) {
    // People with nothing to hide from each other give their consent aloud.
    if (!people.seats.includes(asker) || people.secretsOf(seat)) return null;
    const answers = [moveWith(rules, 'accepts'), moveWith(rules, 'declines')];
    return answers.find((answer) => answer && !match.whyNot(seat, answer)) ?? null;
  }

  // The board passes for its own seat, since it knows whether an event is being picked.
  const passes = seat !== seatOnScreen && policy.passesAutomatically(view, seat, settings);
  return passes ? moveWith(rules, 'passes') : null;
}
