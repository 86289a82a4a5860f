import type { Head } from '../network';
import type { Learner } from '../network/learner';

/** Examples are rows of 16-bit fixed-point numbers, which halves the memory that replay takes. */
export type Examples = Int16Array;

const [HEAD, SCORE, TARGET, FEATURES] = [0, 1, 2, 3];
const UNIT = 1024;
/** Targets need finer steps than inputs, and stay near the range from 0 to 1. */
const TARGET_UNIT = 8192;

const fixed = (value: number, unit: number) =>
  Math.max(-0x7fff, Math.min(0x7fff, Math.round(value * unit)));

export const rowLength = (features: number) => FEATURES + features;

/** One example, whose target is set when the game is over. */
export function createExample(head: Head, score: number, features: Float32Array): Examples {
  const row = new Int16Array(rowLength(features.length));
  row[HEAD] = head;
  row[SCORE] = fixed(score, UNIT);
  let sum = score;
  for (let index = 0; index < features.length; index++) {
    row[FEATURES + index] = fixed(features[index], UNIT);
    sum += features[index];
  }
  if (!Number.isFinite(sum))
    throw new Error('The model gave a score or feature that is not finite.');
  return row;
}

export function setTarget(example: Examples, target: number): void {
  example[TARGET] = fixed(target, TARGET_UNIT);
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

/** Adds one example to the learner's gradient, and returns its error. */
export function trainOnExample(learner: Learner, examples: Examples, index: number): number {
  const { features } = learner;
  const row = index * rowLength(features.length);
  for (let feature = 0; feature < features.length; feature++) {
    features[feature] = examples[row + FEATURES + feature] / UNIT;
  }
  return learner.addGradient(
    examples[row + HEAD] as Head,
    examples[row + SCORE] / UNIT,
    examples[row + TARGET] / TARGET_UNIT,
  );
}
