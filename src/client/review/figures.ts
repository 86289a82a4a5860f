import type { TurnReview } from '../../../bots/review/types';
import { percent } from '../../ui/team/chance';

/** A turn in whole points. Luck takes up the rounding, so that the figures on show add up too. */
export function inPoints(review: TurnReview) {
  const [before, after] = [review.before, review.after].map(percent);
  const decisions = 0 - Math.round(100 * review.cost);
  return { before, after, decisions, luck: after - before - decisions };
}

export type Points = ReturnType<typeof inPoints>;

/** A whole game, or as much as there is of it, as if it were one turn. */
export function inTotal(reviews: readonly TurnReview[]): Points {
  const turns = reviews.map(inPoints);
  const total = (part: keyof Points) => turns.reduce((sum, turn) => sum + turn[part], 0);
  const [{ before }, { after }] = [turns[0], turns.at(-1)!];
  return { before, after, decisions: total('decisions'), luck: total('luck') };
}
