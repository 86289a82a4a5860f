import type { FloatNetwork } from '../network/float-network';
import type { Learner } from '../network/learner';
import { NEXT_DECISION, NEXT_PLAN, PLAN, ROWS_IN_LINE, ROWS_IN_STEP, type Rows } from './examples';

/** A greater error in a difference counts as this much. Most are luck, near the end of a game. */
const HUBER_LIMIT = 0.06;

/** A state of a game with the value to learn for it, and how much more its rival is worth. */
export interface Pair {
  rows: Rows;
  row: number;
  value: number;
  /** `null` without a rival. */
  difference: number | null;
}

/**
 * TD(λ) by `network`, from the last step to the first, with the luck of each draw taken out. It is
 * worked out anew each time that a game is replayed: old targets would hold the network to its past.
 */
export function pairsOf(rows: Rows, network: FloatNetwork, lambda: number): Pair[] {
  const pairs: Pair[] = [];
  let correction = 0;
  function add(row: number, value: number, difference: number): void {
    if (!rows.hasFeatures(row)) return;
    const hasRival = rows.hasFeatures(row + ROWS_IN_LINE);
    pairs.push({ rows, row, value, difference: hasRival ? difference : null });
  }
  for (let played = rows.count - ROWS_IN_STEP; played >= 0; played -= ROWS_IN_STEP) {
    const rival = played + ROWS_IN_LINE;
    const next = rows.value(played + NEXT_PLAN, network);
    const result = next + (rows.hasFeatures(played + NEXT_PLAN) ? correction : 0);
    const difference = rows.value(rival + NEXT_PLAN, network) - next;
    const luck = rows.amount(played + PLAN);
    add(played + NEXT_DECISION, result, difference);
    add(played + PLAN, result - luck, difference - rows.amount(rival + PLAN) + luck);
    correction = lambda * (result - luck - rows.value(played + PLAN, network));
  }
  return pairs;
}

/**
 * Adds a pair to the learner's gradient, and returns the error of its value. A choice turns on the
 * difference between rivals, which is small beside their common error and so gets more weight.
 */
export function trainOnPair(learner: Learner, pair: Pair, differenceWeight: number): number {
  const { rows, row, difference } = pair;
  const value = rows.value(row, learner);
  let rivalError = 0;
  if (difference !== null) {
    const error = rows.value(row + ROWS_IN_LINE, learner) - value - difference;
    rivalError = differenceWeight * Math.max(-HUBER_LIMIT, Math.min(HUBER_LIMIT, error));
    learner.addGradient(rows.head(row), rivalError);
    rows.value(row, learner);
  }
  learner.addGradient(rows.head(row), value - pair.value - rivalError);
  return value - pair.value;
}
