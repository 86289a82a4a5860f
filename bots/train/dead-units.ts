import { layOut, type Shape } from '../network';
import { layersOf, type Learner } from '../network/learner';
import type { Random } from '../search';

/** A unit whose mean output is below this share of its layer's no longer learns. */
const DEAD = 0.005;
/** Of a new unit's weights. It gives the unit about the spread of a trained one. */
const LIMIT = 0.15;

/** Where the weights that leave a unit are among the parameters. */
function outputsOf(shape: Shape, layer: number, unit: number): number[] {
  const { hidden2, layer2, heads } = layOut(shape);
  return layer === 0
    ? Array.from({ length: hidden2 }, (_, next) => layer2 + unit * hidden2 + next)
    : [heads + unit, heads + hidden2 + unit];
}

/**
 * Starts each dead unit afresh, in the learner and in `averaged`: with random inputs, on for about
 * half of all positions, and with no outputs, so that it changes no result until it is trained.
 */
export function replaceDeadUnits(learner: Learner, averaged: Float32Array, random: Random): void {
  const { shape, parameters, means } = learner;
  const set = (index: number, value: number) => (parameters[index] = averaged[index] = value);
  layersOf(shape).forEach(({ weights, inputs, units }, layer) => {
    const outputs = means[layer + 1];
    const least = (DEAD * outputs.reduce((sum, mean) => sum + mean, 0)) / units;
    outputs.forEach((mean, unit) => {
      if (mean > least) return;
      let bias = 0;
      means[layer].forEach((input, row) => {
        // An input that is rare or new stays at zero.
        const weight = input === 0 ? 0 : LIMIT * (2 * random.fraction() - 1);
        bias -= input * set(weights + row * units + unit, weight);
      });
      set(weights + inputs * units + unit, bias);
      for (const index of outputsOf(shape, layer, unit)) set(index, 0);
    });
  });
}
