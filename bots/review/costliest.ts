import type { TurnReview } from './types';

const TURNS_TO_POINT_AT = 3;

/** The indexes of the turns whose decisions cost most, the worst first. */
export const costliestTurns = (reviews: readonly TurnReview[]): number[] =>
  [...reviews.keys()]
    .filter((turn) => reviews[turn].cost > 0)
    .sort((a, b) => reviews[b].cost - reviews[a].cost)
    .slice(0, TURNS_TO_POINT_AT);
