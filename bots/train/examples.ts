import { sigmoid, type Head } from '../network';
import type { FloatNetwork } from '../network/float-network';

/**
 * Rows of 16-bit fixed-point numbers, which halves the memory that replay takes. A row is a state,
 * and a step of a game is two lines of rows: the plan that was played, and a rival that met the
 * same chance. They hold no targets, since those depend on the network.
 */
export type Examples = Int16Array;

/** The rows of a line: a plan, the decision that chance brought, and the best plan there. */
export const [PLAN, NEXT_DECISION, NEXT_PLAN] = [0, 1, 2];
export const ROWS_IN_LINE = 3;
export const ROWS_IN_STEP = 2 * ROWS_IN_LINE;

/** `AMOUNT` is a plan's luck, or the value of a state that has no features. */
const [HEAD, SCORE, AMOUNT, FEATURES] = [0, 1, 2, 3];
const NO_HEAD = -1;
const UNIT = 1024;
/** Amounts need finer steps than inputs, and stay between -1 and 1. */
const AMOUNT_UNIT = 16_384;

const fixed = (value: number, unit: number) =>
  Math.max(-0x7fff, Math.min(0x7fff, Math.round(value * unit)));

export function rowOf(head: Head, score: number, features: Float32Array, luck = 0): Examples {
  const row = new Int16Array(FEATURES + features.length);
  row[HEAD] = head;
  row[SCORE] = fixed(score, UNIT);
  row[AMOUNT] = fixed(luck, AMOUNT_UNIT);
  let sum = score;
  for (let index = 0; index < features.length; index++) {
    if (features[index] === 0) continue;
    row[FEATURES + index] = fixed(features[index], UNIT);
    sum += features[index];
  }
  if (!Number.isFinite(sum))
    throw new Error('The model gave a score or feature that is not finite.');
  return row;
}

/** For a finished game, or for the plan before a game's first decision. */
export function rowWithoutFeatures(features: number, value: number): Examples {
  const row = new Int16Array(FEATURES + features);
  row[HEAD] = NO_HEAD;
  row[AMOUNT] = fixed(value, AMOUNT_UNIT);
  return row;
}

export function joinExamples(parts: Examples[]): Examples {
  const whole = new Int16Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

/** Reads rows by their number, and gives them to a network. */
export class Rows {
  private readonly length: number;

  constructor(
    private readonly examples: Examples,
    features: number,
  ) {
    this.length = FEATURES + features;
  }

  get count(): number {
    return this.examples.length / this.length;
  }

  get steps(): number {
    return this.count / ROWS_IN_STEP;
  }

  hasFeatures(row: number): boolean {
    return this.examples[row * this.length + HEAD] !== NO_HEAD;
  }

  head(row: number): Head {
    return this.examples[row * this.length + HEAD] as Head;
  }

  amount(row: number): number {
    return this.examples[row * this.length + AMOUNT] / AMOUNT_UNIT;
  }

  value(row: number, network: FloatNetwork): number {
    if (!this.hasFeatures(row)) return this.amount(row);
    const { examples } = this;
    const { features } = network;
    const start = row * this.length;
    for (let feature = 0; feature < features.length; feature++) {
      features[feature] = examples[start + FEATURES + feature] * (1 / UNIT);
    }
    return sigmoid(network.logit(this.head(row), examples[start + SCORE] / UNIT));
  }
}
