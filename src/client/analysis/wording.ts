import type { AnyMove, PlayView, Seat, Translator, Words } from '../../games/core';
import type { DescribePlan } from '../../ui';
import { planLine } from '../../ui/team/plan-line';

/** What it takes to put an analysis into words. */
export interface Wording extends Translator {
  words: Words;
  describePlan: DescribePlan;
}

/** The moves on one line. A move of anyone but `lead` is told with its maker's name. */
export function sayMoves(
  wording: Wording,
  view: PlayView,
  lead: Seat,
  made: { seat: Seat; move: AnyMove }[],
): string {
  const { t, nameOf, describePlan } = wording;
  const moves = made.map(({ move }) => move);
  return planLine(
    made.map(({ seat }, index) => {
      const text = describePlan(wording, view, seat, moves)[index];
      return seat === lead ? text : t('analysis:byPlayer', { name: nameOf(seat), text });
    }),
  );
}
