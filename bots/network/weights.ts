import { fromBase64, toBase64 } from './base64';
import { Network } from './network';
import { fastestKernel } from './scoring-kernel';
import { layOut, remapParameters, type Shape } from './shape';

const FORMAT = 2;

/** Turns a search value into a chance of winning: see `chanceFrom`. */
export interface Calibration {
  /** The value of a hopeless game, which still earns credit for its progress. */
  floor: number;
  slope: number;
  shift: number;
}

/** The content of a game's `weights.generated.json`. */
export interface Weights extends Shape {
  format: number;
  /** The commands that made these weights, in order. */
  commands: string[];
  calibration: Calibration;
  /** Little-endian 32-bit floats, in base 64. They start with a row for each of `features`. */
  parameters: string;
}

export function packWeights(shape: Shape, parameters: Float32Array, commands: string[]): Weights {
  return {
    format: FORMAT,
    commands,
    features: shape.features,
    hidden: shape.hidden,
    calibration: { floor: 0, slope: 1, shift: 0 },
    parameters: toBase64(new Uint8Array(parameters.slice().buffer)),
  };
}

/** The stored parameters, matched by name to a model's `features`. */
export function parametersFor(weights: Weights, features: readonly string[]): Float32Array {
  if (weights.format !== FORMAT) {
    throw new Error(`These weights are in format ${weights.format}, and only ${FORMAT} is known.`);
  }
  const { buffer } = fromBase64(weights.parameters);
  const needed = layOut(weights).count * Float32Array.BYTES_PER_ELEMENT;
  if (buffer.byteLength !== needed) {
    throw new Error(
      `These weights have ${buffer.byteLength} bytes, but their shape needs ${needed}.`,
    );
  }
  return remapParameters(new Float32Array(buffer), weights, features);
}

export const loadNetwork = (
  weights: Weights,
  features: readonly string[],
  createKernel = fastestKernel,
): Network =>
  new Network({ features, hidden: weights.hidden }, parametersFor(weights, features), createKernel);
