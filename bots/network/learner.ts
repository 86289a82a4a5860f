import { FloatNetwork } from './float-network';
import { layOut, type Head, type Shape } from './shape';

/** Adam's 1 - β₁ and 1 - β₂. */
const MEAN_SHARE = 0.1;
const SQUARE_SHARE = 0.002;

/** A hidden layer. Its weights have a row for each input and then one of biases. */
export interface Layer {
  weights: number;
  inputs: number;
  units: number;
}

export function layersOf(shape: Shape): Layer[] {
  const { inputs, hidden1, hidden2, layer2 } = layOut(shape);
  return [
    { weights: 0, inputs, units: hidden1 },
    { weights: layer2, inputs: hidden1, units: hidden2 },
  ];
}

/** A network that can be trained, by AdamW on cross-entropy. */
export class Learner extends FloatNetwork {
  /** Summed over the examples since the last step. */
  readonly gradient: Float32Array;
  /** Adam's first and second moments, which a checkpoint must keep. */
  readonly moments: Float32Array;
  steps = 0;
  /** Over the last step's examples: the means of the inputs, and of each hidden layer's units. */
  readonly means: Float32Array[];
  private examples = 0;
  private readonly layers: Layer[];
  private readonly scratch: Record<'gradient' | 'moments' | 'deltas1' | 'deltas2' | 'sums', number>;

  constructor(shape: Shape) {
    const { count, inputs, hidden1, hidden2 } = layOut(shape);
    super(shape, 3 * count + 2 * (hidden1 + hidden2) + inputs);
    const { scratch } = this.at;
    this.scratch = {
      gradient: scratch,
      moments: scratch + count,
      deltas1: scratch + 3 * count,
      deltas2: scratch + 3 * count + hidden1,
      sums: scratch + 3 * count + hidden1 + hidden2,
    };
    this.gradient = this.kernel.floats.subarray(scratch, scratch + count);
    this.moments = this.kernel.floats.subarray(scratch + count, scratch + 3 * count);
    this.means = [inputs, hidden1, hidden2].map((size) => new Float32Array(size));
    this.layers = layersOf(shape);
  }

  /** LeCun initialization. The heads stay at zero, so that play starts from the hand-made score. */
  randomize(random: { fraction(): number }): void {
    const { inputs, hidden1, layer2, heads } = this.layout;
    for (let index = 0; index < heads; index++) {
      const limit = Math.sqrt(3 / (index < layer2 ? inputs : hidden1));
      this.parameters[index] = (2 * random.fraction() - 1) * limit;
    }
  }

  /** Adds the gradient for the last `logit`, given the loss's slope there: prediction less target. */
  addGradient(head: Head, error: number): void {
    const { kernel, at } = this;
    const { floats } = kernel;
    const { inputs, hidden1, hidden2, layer2, heads, headBiases } = this.layout;
    const { gradient, deltas1, deltas2, sums } = this.scratch;

    const headRow = heads + head * hidden2;
    this.gradient[headBiases + head] += error;
    kernel.addScaled(gradient + headRow, at.hidden2, hidden2, error);
    for (let unit = 0; unit < hidden2; unit++) {
      floats[deltas2 + unit] =
        Math.sign(floats[at.hidden2 + unit]) * error * this.parameters[headRow + unit];
    }
    kernel.addLayerGradient(at.hidden1, hidden1, gradient + layer2, deltas2, hidden2);
    kernel.backpropagate(at.hidden1, hidden1, at.weights + layer2, deltas2, hidden2, deltas1);
    kernel.addLayerGradient(at.input, inputs, gradient, deltas1, hidden1);
    // The two hidden layers and the inputs lie together, in that order.
    kernel.addScaled(sums, at.hidden1, hidden1 + hidden2 + inputs, 1);
    this.examples++;
  }

  /**
   * Steps as if each layer's inputs had their means taken out. They are nearly all positive, so
   * otherwise a unit's weights all move the same way, and soon leave it always off or always on.
   */
  step(rate: number, decay: number): void {
    const { kernel, at } = this;
    const { gradient, moments } = this.scratch;
    const { count } = this.layout;
    this.takeMeans();
    this.forEachRow((row, biases, units, mean) => {
      kernel.addScaled(gradient + row, gradient + biases, units, -mean);
      kernel.addScaled(at.weights + biases, at.weights + row, units, mean);
    });
    this.steps++;
    // Adam's bias correction, applied to the shares rather than to the moments.
    const unbiased = (share: number) => share / (1 - (1 - share) ** this.steps);
    kernel.adam(
      at.weights,
      gradient,
      moments,
      count,
      rate,
      decay,
      unbiased(MEAN_SHARE),
      unbiased(SQUARE_SHARE),
    );
    this.forEachRow((row, biases, units, mean) =>
      kernel.addScaled(at.weights + biases, at.weights + row, units, -mean),
    );
    kernel.clear(gradient, count);
  }

  private takeMeans(): void {
    const [inputs, hidden1, hidden2] = this.means;
    let sum = this.scratch.sums;
    for (const means of [hidden1, hidden2, inputs]) {
      for (let index = 0; index < means.length; index++, sum++) {
        means[index] = this.kernel.floats[sum] / Math.max(1, this.examples);
        this.kernel.floats[sum] = 0;
      }
    }
    this.examples = 0;
  }

  private forEachRow(visit: (row: number, biases: number, units: number, mean: number) => void) {
    this.layers.forEach(({ weights, inputs, units }, layer) =>
      this.means[layer].forEach((mean, input) => {
        if (mean !== 0) visit(weights + input * units, weights + inputs * units, units, mean);
      }),
    );
  }
}
