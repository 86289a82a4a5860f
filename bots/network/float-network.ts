import { layOut, SCORE_SCALE, type Head, type Shape } from './shape';
import { trainingKernel, type TrainingKernel } from './training-kernel';

/** A `Network` in floats, as training needs it. */
export class FloatNetwork {
  /** Fill these before each `logit`. */
  readonly features: Float32Array;
  readonly parameters: Float32Array;
  protected readonly kernel: TrainingKernel;
  protected readonly layout: ReturnType<typeof layOut>;
  /** Offsets in the kernel's floats. */
  protected readonly at: Record<'weights' | 'hidden1' | 'hidden2' | 'input' | 'scratch', number>;

  constructor(
    readonly shape: Shape,
    scratchFloats = 0,
  ) {
    this.layout = layOut(shape);
    const { count, inputs, hidden1, hidden2 } = this.layout;
    const size = count + hidden1 + hidden2 + Math.ceil(inputs / 8) * 8;
    this.kernel = trainingKernel(size + scratchFloats);
    const { floats, start } = this.kernel;
    this.at = {
      weights: start,
      hidden1: start + count,
      hidden2: start + count + hidden1,
      input: start + count + hidden1 + hidden2,
      scratch: start + size,
    };
    this.parameters = floats.subarray(start, start + count);
    this.features = floats.subarray(this.at.input, this.at.input + shape.features.length);
  }

  logit(head: Head, score: number): number {
    const { kernel, at } = this;
    const { inputs, hidden1, hidden2, layer2, heads, headBiases } = this.layout;
    kernel.floats[at.input + inputs - 1] = score * SCORE_SCALE;
    kernel.layer(at.input, inputs, at.weights, at.hidden1, hidden1);
    kernel.layer(at.hidden1, hidden1, at.weights + layer2, at.hidden2, hidden2);
    const correction = kernel.dot(at.hidden2, at.weights + heads + head * hidden2, hidden2);
    return score + correction + this.parameters[headBiases + head];
  }
}
