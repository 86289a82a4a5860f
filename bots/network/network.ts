import {
  fastestKernel,
  RESULT_UNIT,
  VALUE_UNIT,
  WEIGHT_UNIT,
  weightAt,
  type ScoringKernel,
} from './scoring-kernel';
import { layOut, SCORE_SCALE, type Head, type Shape } from './shape';

export const sigmoid = (logit: number) => 1 / (1 + Math.exp(-logit));

const LARGEST_WEIGHT = (2 ** 15 - 1) / WEIGHT_UNIT;

function wholeWeight(weight: number): number {
  if (!(Math.abs(weight) <= LARGEST_WEIGHT))
    throw new Error(`A network's weights must be between -8 and 8, and one is ${weight}.`);
  return Math.round(weight * WEIGHT_UNIT);
}

/** `parameters` start with a row for each input, and then one of biases. */
function loadLayer(parameters: Float32Array, inputs: number, to: Int16Array, biases: Int32Array) {
  const units = biases.length;
  for (let unit = 0; unit < units; unit++) {
    for (let input = 0; input < inputs; input++)
      to[weightAt(input, unit, units)] = wholeWeight(parameters[input * units + unit]);
    // The kernel rounds a unit's output down, which half a step turns into rounding to the nearest.
    biases[unit] = wholeWeight(parameters[inputs * units + unit]) * VALUE_UNIT + WEIGHT_UNIT / 2;
  }
}

/** A correction to a hand-made logit: two ReLU layers, and one linear output for each head. */
export class Network {
  /** Fill these before each `logit`, which zeroes them again. */
  readonly features: Float32Array;
  private readonly kernel: ScoringKernel;
  private readonly scoreInput: number;
  private readonly headBiases: Float32Array;

  constructor(shape: Shape, parameters: Float32Array, createKernel = fastestKernel) {
    const { inputs, hidden1, hidden2, layer2, heads, headBiases } = layOut(shape);
    const kernel = createKernel({ inputs: Math.ceil(inputs / 16) * 16, hidden1, hidden2 });
    loadLayer(parameters, inputs, kernel.weights1, kernel.sums);
    loadLayer(parameters.subarray(layer2), hidden1, kernel.weights2, kernel.biases2);
    kernel.heads.set(parameters.subarray(heads, headBiases).map(wholeWeight));
    this.kernel = kernel;
    this.features = kernel.inputs.subarray(0, shape.features.length);
    this.scoreInput = inputs - 1;
    this.headBiases = parameters.slice(headBiases);
  }

  logit(head: Head, score: number): number {
    const { inputs, sums, biases2, run } = this.kernel;
    inputs[this.scoreInput] = score * SCORE_SCALE;
    const correction = run(inputs.length, sums.length, biases2.length, head) / RESULT_UNIT;
    return score + correction + this.headBiases[head];
  }
}
