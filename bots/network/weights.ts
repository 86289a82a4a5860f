import { fromBase64, toBase64 } from './base64';
import { fastestKernel } from './kernel';
import { createNetwork, layOut, type Network, type Shape } from './network';

const FORMAT = 1;

/** The logit of the chance of winning is `slope * logit(search value) + shift`. */
export interface Calibration {
  slope: number;
  shift: number;
}

/** The content of a game's `weights.generated.json`. */
export interface Weights extends Shape {
  format: number;
  /** The commands that made these weights, in order. */
  commands: string[];
  calibration: Calibration;
  /** Little-endian 32-bit floats, in base 64. */
  parameters: string;
}

export function packWeights(shape: Shape, parameters: Float32Array, commands: string[]): Weights {
  return {
    format: FORMAT,
    commands,
    features: shape.features,
    hidden: shape.hidden,
    calibration: { slope: 1, shift: 0 },
    parameters: toBase64(new Uint8Array(parameters.slice().buffer)),
  };
}

export function loadNetwork(weights: Weights, createKernel = fastestKernel): Network {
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
  return createNetwork(weights, new Float32Array(buffer), createKernel);
}
