const MOST_INPUTS = 1024;
/** The kernels work on a layer's units in blocks of this many. */
const BLOCK = 32;

/** Brings the hand-made logit into the range of the other inputs. */
export const SCORE_SCALE = 0.25;

/** The network has one output for each kind of state. */
export const AFTER_STATE = 0;
export const DECISION = 1;
export type Head = typeof AFTER_STATE | typeof DECISION;

export interface Shape {
  /** The names of the inputs, in order. */
  features: readonly string[];
  /** The widths of the two hidden layers, in multiples of 32. */
  hidden: readonly number[];
}

/** Where each layer's weights begin among the parameters. */
export function layOut({ features, hidden }: Shape) {
  const repeated = features.find((name, index) => features.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`Two features are named "${repeated}".`);
  // The hand-made score is one more input, the last.
  const inputs = Math.ceil((features.length + 1) / 4) * 4;
  const fits = (width: number) => width > 0 && width <= MOST_INPUTS && width % BLOCK === 0;
  if (inputs > MOST_INPUTS || hidden.length !== 2 || !hidden.every(fits)) {
    throw new Error(
      `A network needs fewer than ${MOST_INPUTS} features and two hidden layers, each a multiple of ${BLOCK} up to ${MOST_INPUTS}, not ${features.length} and ${hidden.join(', ')}.`,
    );
  }
  const [hidden1, hidden2] = hidden;
  const layer2 = (inputs + 1) * hidden1;
  const heads = layer2 + (hidden1 + 1) * hidden2;
  const headBiases = heads + 2 * hidden2;
  return { inputs, hidden1, hidden2, layer2, heads, headBiases, count: headBiases + BLOCK };
}

/**
 * Rearranges parameters that are laid out for `shape`, to suit another list of features. A feature
 * that is new gets zeros, so it changes no output until it is trained. One that is gone is dropped.
 */
export function remapParameters(
  parameters: Float32Array,
  shape: Shape,
  features: readonly string[],
): Float32Array {
  const from = layOut(shape);
  const to = layOut({ ...shape, features });
  const remapped = new Float32Array(to.count);
  features.forEach((name, row) => {
    const old = shape.features.indexOf(name);
    if (old < 0) return;
    remapped.set(
      parameters.subarray(old * from.hidden1, (old + 1) * from.hidden1),
      row * to.hidden1,
    );
  });
  // The score's row, the biases and the later layers follow unchanged.
  remapped.set(parameters.subarray((from.inputs - 1) * from.hidden1), (to.inputs - 1) * to.hidden1);
  return remapped;
}

/** Copies parameters between networks that differ in their first layer's width, for the units of both. */
export function copyUnits(from: Float32Array, fromShape: Shape, to: Float32Array, toShape: Shape) {
  const [source, target] = [layOut(fromShape), layOut(toShape)];
  const units = Math.min(source.hidden1, target.hidden1);
  for (let row = 0; row <= source.inputs; row++) {
    const start = row * source.hidden1;
    to.set(from.subarray(start, start + units), row * target.hidden1);
  }
  to.set(from.subarray(source.layer2, source.layer2 + units * source.hidden2), target.layer2);
  // The second layer's biases and the heads follow unchanged.
  to.set(from.subarray(source.heads - source.hidden2), target.heads - target.hidden2);
}
