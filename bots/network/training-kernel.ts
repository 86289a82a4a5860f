import { fromBase64 } from './base64';
import { TRAINING_KERNEL } from './kernels.generated';
import { instantiate } from './wasm';

/**
 * Arithmetic on one array of floats. Operands are offsets into it, and counts are multiples of 4.
 * A unit's delta is the gradient of the loss at it, before its ReLU.
 */
export interface TrainingKernel {
  readonly floats: Float32Array;
  /** The floats before this one are the kernel's own. */
  readonly start: number;
  /**
   * A dense layer with ReLU. `weights` has a row for each input, then a row of biases. Inputs are
   * read eight at a time, so zeros must follow them up to a multiple of eight.
   */
  layer(input: number, inputs: number, weights: number, output: number, outputs: number): void;
  dot(first: number, second: number, count: number): number;
  clear(first: number, count: number): void;
  addScaled(target: number, source: number, count: number, scale: number): void;
  /** Adds a layer's weight gradient, given the deltas of its outputs. */
  addLayerGradient(
    input: number,
    inputs: number,
    gradient: number,
    deltas: number,
    outputs: number,
  ): void;
  /** Computes the deltas of a layer's inputs from those of its outputs. */
  backpropagate(
    input: number,
    inputs: number,
    weights: number,
    deltas: number,
    outputs: number,
    inputDeltas: number,
  ): void;
  /** One step of AdamW. `moments` holds the first moments, then the second. */
  adam(
    weights: number,
    gradient: number,
    moments: number,
    count: number,
    rate: number,
    decay: number,
    meanShare: number,
    squareShare: number,
  ): void;
}

type Exports = Omit<TrainingKernel, 'floats' | 'start'> & { firstFreeFloat(): number };

const BINARY = fromBase64(TRAINING_KERNEL);

export function trainingKernel(size: number): TrainingKernel {
  const { exports, buffer } = instantiate<Exports>(BINARY, size * Float32Array.BYTES_PER_ELEMENT);
  const { firstFreeFloat, ...operations } = exports;
  return { ...operations, floats: new Float32Array(buffer), start: firstFreeFloat() };
}
