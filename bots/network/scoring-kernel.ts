import { fromBase64 } from './base64';
import { SCORING_KERNEL } from './kernels.generated';
import { instantiate } from './wasm';

// Play runs the network in whole numbers. Their sums are exact, so the first layer need only add
// what has changed since the last position, and the result still depends on this position alone.

/** What 1 is, as an input or a unit's output. */
export const VALUE_UNIT = 2 ** 11;
const WEIGHT_BITS = 12;
export const WEIGHT_UNIT = 2 ** WEIGHT_BITS;
/** Of a kernel's result. It drops two bits, since V8 allocates an integer of more than 31. */
export const RESULT_UNIT = (VALUE_UNIT * WEIGHT_UNIT) / 4;

/** Inputs are held within ±8, so that the change of one fits 16 bits. */
const LARGEST_INPUT = 2 ** 14 - 1;
const LARGEST_OUTPUT = 2 ** 15 - 1;
/** 32-bit floats near this one are `1 / VALUE_UNIT` apart, so adding it rounds an input. */
const ROUNDER = 6144;

/** `inputs` is a multiple of 16, and the others of 32. */
export type Sizes = Record<'inputs' | 'hidden1' | 'hidden2', number>;

/** A layer's weights go by pair of inputs, then by unit, then by which of the pair. */
function tablesIn(buffer: ArrayBuffer, start: number, { inputs, hidden1, hidden2 }: Sizes) {
  function next<Table extends ArrayBufferView>(
    Type: new (buffer: ArrayBuffer, start: number, length: number) => Table,
    length: number,
  ): Table {
    const table = new Type(buffer, start, length);
    start += table.byteLength;
    return table;
  }
  return {
    inputs: next(Float32Array, inputs),
    previous: next(Int16Array, inputs),
    /** The first layer's, for the `previous` inputs. So they start as its biases. */
    sums: next(Int32Array, hidden1),
    weights1: next(Int16Array, inputs * hidden1),
    biases2: next(Int32Array, hidden2),
    weights2: next(Int16Array, hidden1 * hidden2),
    heads: next(Int16Array, 2 * hidden2),
  };
}

const bytesFor = ({ inputs, hidden1, hidden2 }: Sizes) =>
  6 * inputs + 2 * hidden1 * (2 + inputs + hidden2) + 8 * hidden2;

export interface ScoringKernel extends ReturnType<typeof tablesIn> {
  /** One head's output, less its bias. It leaves `inputs` zeroed. */
  run(inputs: number, hidden1: number, hidden2: number, head: number): number;
}

export const weightAt = (input: number, unit: number, units: number) =>
  (input & ~1) * units + 2 * unit + (input & 1);

const BINARY = fromBase64(SCORING_KERNEL);

export function simdKernel(sizes: Sizes): ScoringKernel {
  type Exports = Pick<ScoringKernel, 'run'> & { firstFreeByte(): number };
  const { exports, buffer } = instantiate<Exports>(BINARY, bytesFor(sizes));
  return { ...tablesIn(buffer, exports.firstFreeByte(), sizes), run: exports.run };
}

function addRow(sums: Int32Array, weights: Int16Array, input: number, value: number): void {
  const first = weightAt(input, 0, sums.length);
  for (let unit = 0; unit < sums.length && value !== 0; unit++)
    sums[unit] += value * weights[first + 2 * unit];
}

const activate = (sum: number) => Math.max(0, Math.min(LARGEST_OUTPUT, sum >> WEIGHT_BITS));

/** The fallback without SIMD. It gives the same numbers, so that a bot chooses alike on either. */
export function plainKernel(sizes: Sizes): ScoringKernel {
  const tables = tablesIn(new ArrayBuffer(bytesFor(sizes)), 0, sizes);
  const { inputs, previous, sums, weights1, biases2, weights2, heads } = tables;
  const sums2 = new Int32Array(sizes.hidden2);
  return {
    ...tables,
    run(count, hidden1, hidden2, head) {
      for (let input = 0; input < count; input++) {
        const rounded = (Math.fround(inputs[input] + ROUNDER) - ROUNDER) * VALUE_UNIT;
        const value = Math.max(-LARGEST_INPUT, Math.min(LARGEST_INPUT, rounded));
        addRow(sums, weights1, input, value - previous[input]);
        previous[input] = value;
      }
      inputs.fill(0);
      sums2.set(biases2);
      for (let unit = 0; unit < hidden1; unit++)
        addRow(sums2, weights2, unit, activate(sums[unit]));
      let total = 0;
      for (let unit = 0; unit < hidden2; unit++)
        total += activate(sums2[unit]) * heads[head * hidden2 + unit];
      return total >> 2;
    },
  };
}

/** Apple's Lockdown Mode has no WebAssembly at all, and an old processor may lack its SIMD. */
export const fastestKernel = (sizes: Sizes): ScoringKernel =>
  globalThis.WebAssembly?.validate(BINARY) ? simdKernel(sizes) : plainKernel(sizes);
