import type { AnyMove, PlayView, Seat, Translator, Words } from '../../games/core';
import type { DescribePlan } from '../../ui';
import { changesOfMaker, planLine } from '../../ui/team/plan-line';

/** What it takes to put an analysis into words. */
export interface Wording extends Translator {
  words: Words;
  describePlan: DescribePlan;
}

/** The moves on one line. They are `lead`'s until another player is named. */
export function sayMoves(
  wording: Wording,
  view: PlayView,
  lead: Seat,
  made: { seat: Seat; move: AnyMove }[],
): string {
  const { t, nameOf, describePlan } = wording;
  const moves = made.map(({ move }) => move);
  const isNamed = changesOfMaker(
    made.map(({ seat }) => seat),
    lead,
  );
  return planLine(
    made.map(({ seat }, index) => {
      const text = describePlan(wording, view, seat, moves)[index];
      return isNamed[index] ? t('analysis:byPlayer', { name: nameOf(seat), text }) : text;
    }),
  );
}
