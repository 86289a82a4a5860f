import { simdKernel, type SimdKernel } from './kernel';
import { layOut, Network, sigmoid, type Head, type Shape } from './network';

/** Adam's 1 - β₁ and 1 - β₂. */
const MEAN_SHARE = 0.1;
const SQUARE_SHARE = 0.002;

/** A network that can be trained, by AdamW on cross-entropy. */
export class Learner extends Network<SimdKernel> {
  /** Summed over the examples since the last step. */
  readonly gradient: Float32Array;
  /** Adam's first and second moments, which a checkpoint must keep. */
  readonly moments: Float32Array;
  steps = 0;
  private readonly scratch: Record<'gradient' | 'moments' | 'deltas1' | 'deltas2', number>;

  constructor(shape: Shape) {
    const { count, hidden1, hidden2 } = layOut(shape);
    super(shape, simdKernel, 3 * count + hidden1 + hidden2);
    const { scratch } = this.at;
    this.scratch = {
      gradient: scratch,
      moments: scratch + count,
      deltas1: scratch + 3 * count,
      deltas2: scratch + 3 * count + hidden1,
    };
    this.gradient = this.kernel.floats.subarray(scratch, scratch + count);
    this.moments = this.kernel.floats.subarray(scratch + count, scratch + 3 * count);
  }

  /** LeCun initialization. The heads stay at zero, so that play starts from the hand-made score. */
  randomize(random: { fraction(): number }): void {
    const { inputs, hidden1, layer2, heads } = this.layout;
    for (let index = 0; index < heads; index++) {
      const limit = Math.sqrt(3 / (index < layer2 ? inputs : hidden1));
      this.parameters[index] = (2 * random.fraction() - 1) * limit;
    }
  }

  /** Adds the gradient for the present `features`, and returns the prediction less the target. */
  addGradient(head: Head, score: number, target: number): number {
    const { kernel, at } = this;
    const { floats } = kernel;
    const { inputs, hidden1, hidden2, layer2, heads, headBiases } = this.layout;
    const { gradient, deltas1, deltas2 } = this.scratch;
    const error = sigmoid(this.logit(head, score)) - target;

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
    return error;
  }

  step(rate: number, decay: number): void {
    const { gradient, moments } = this.scratch;
    const { count } = this.layout;
    this.steps++;
    // Adam's bias correction, applied to the shares rather than to the moments.
    const unbiased = (share: number) => share / (1 - (1 - share) ** this.steps);
    this.kernel.adam(
      this.at.weights,
      gradient,
      moments,
      count,
      rate,
      decay,
      unbiased(MEAN_SHARE),
      unbiased(SQUARE_SHARE),
    );
    this.kernel.clear(gradient, count);
  }
}
