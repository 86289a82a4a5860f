import { simdKernel, type SimdKernel } from './kernel';
import { layOut, Network, sigmoid, type Head, type Shape } from './network';

const MEAN_SHARE = 0.1;
const SQUARE_SHARE = 0.002;

/** A network that can be trained, by AdamW on cross-entropy. */
export class Learner extends Network<SimdKernel> {
  /** Summed over the examples since the last step. */
  readonly gradient: Float32Array;
  /** Adam's memory, which a checkpoint must keep. */
  readonly moments: Float32Array;
  steps = 0;
  private readonly scratch: Record<'gradient' | 'moments' | 'wideBlame' | 'narrowBlame', number>;

  constructor(shape: Shape) {
    const { count, wide, narrow } = layOut(shape);
    super(shape, simdKernel, 3 * count + wide + narrow);
    const { spare } = this.at;
    this.scratch = {
      gradient: spare,
      moments: spare + count,
      wideBlame: spare + 3 * count,
      narrowBlame: spare + 3 * count + wide,
    };
    this.gradient = this.kernel.floats.subarray(spare, spare + count);
    this.moments = this.kernel.floats.subarray(spare + count, spare + 3 * count);
  }

  /** The heads stay at zero, so that play starts from the hand-made score exactly. */
  randomize(random: { fraction(): number }): void {
    const { inputs, wide, second, heads } = this.layout;
    for (let index = 0; index < heads; index++) {
      const reach = Math.sqrt(3 / (index < second ? inputs : wide));
      this.parameters[index] = (2 * random.fraction() - 1) * reach;
    }
  }

  /** Adds the gradient for the present `features`, and returns the error in chance. */
  study(head: Head, score: number, target: number): number {
    const { kernel, at } = this;
    const { floats } = kernel;
    const { inputs, wide, narrow, second, heads, headBiases } = this.layout;
    const { gradient, wideBlame, narrowBlame } = this.scratch;
    const error = sigmoid(this.logit(head, score)) - target;

    const headRow = heads + head * narrow;
    this.gradient[headBiases + head] += error;
    kernel.addScaled(gradient + headRow, at.narrow, narrow, error);
    for (let unit = 0; unit < narrow; unit++) {
      floats[narrowBlame + unit] =
        Math.sign(floats[at.narrow + unit]) * error * this.parameters[headRow + unit];
    }
    kernel.addLayerGradient(at.wide, wide, gradient + second, narrowBlame, narrow);
    kernel.blameInputs(at.wide, wide, at.weights + second, narrowBlame, narrow, wideBlame);
    kernel.addLayerGradient(at.input, inputs, gradient, wideBlame, wide);
    return error;
  }

  step(rate: number, decay: number): void {
    const { gradient, moments } = this.scratch;
    const { count } = this.layout;
    this.steps++;
    // Dividing the shares, rather than the moments, is Adam's correction for starting at zero.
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
