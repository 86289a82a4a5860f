import { fromBase64 } from './base64';
import { KERNEL_BASE64 } from './kernel.generated';

/** Arithmetic on one array of floats. Operands are offsets into it, and counts are multiples of 4. */
export interface Kernel {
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
}

/** Adds what training needs. A unit's delta is the gradient of the loss at it, before its ReLU. */
export interface SimdKernel extends Kernel {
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

type Exports = Omit<SimdKernel, 'floats' | 'start'> & { firstFreeFloat(): number };

export const MOST_INPUTS = 1024;
/** A layer's outputs come in blocks of this many. */
export const BLOCK = 32;

const FLOATS_IN_A_PAGE = 16_384;
const BINARY = fromBase64(KERNEL_BASE64);
let compiled: WebAssembly.Module | undefined;

export function simdKernel(size: number): SimdKernel {
  compiled ??= new WebAssembly.Module(BINARY);
  // Growing a memory detaches its buffer, after which V8 checks for that at every use of any typed
  // array. The extra page is the kernel's own.
  const memory = new WebAssembly.Memory({ initial: 1 + Math.ceil(size / FLOATS_IN_A_PAGE) });
  const { firstFreeFloat, ...operations } = new WebAssembly.Instance(compiled, { env: { memory } })
    .exports as unknown as Exports;
  return { ...operations, floats: new Float32Array(memory.buffer), start: firstFreeFloat() };
}

/** The fallback without SIMD. It rounds as the SIMD kernel does, so that a bot chooses alike on either. */
export function plainKernel(size: number): Kernel {
  const floats = new Float32Array(size);
  const lanes = new Float32Array(4);
  return {
    floats,
    start: 0,
    layer(input, inputs, weights, output, outputs) {
      const biases = weights + inputs * outputs;
      floats.copyWithin(output, biases, biases + outputs);
      for (let row = 0; row < inputs; row++) {
        const value = floats[input + row];
        if (value === 0) continue;
        const first = weights + row * outputs;
        for (let unit = 0; unit < outputs; unit++) {
          floats[output + unit] += Math.fround(value * floats[first + unit]);
        }
      }
      for (let at = output; at < output + outputs; at++) floats[at] = Math.max(0, floats[at]);
    },
    dot(first, second, count) {
      lanes.fill(0);
      for (let at = 0; at < count; at++) {
        lanes[at & 3] += Math.fround(floats[first + at] * floats[second + at]);
      }
      return Math.fround(Math.fround(lanes[0] + lanes[1]) + Math.fround(lanes[2] + lanes[3]));
    },
    clear(first, count) {
      floats.fill(0, first, first + count);
    },
  };
}

/** Apple's Lockdown Mode has no WebAssembly at all, and an old processor may lack its SIMD. */
export const fastestKernel = (size: number): Kernel =>
  globalThis.WebAssembly?.validate(BINARY) ? simdKernel(size) : plainKernel(size);
