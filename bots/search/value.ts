import { sigmoid, type Calibration } from '../network';
import { ONGOING, WON, type Evaluator, type Model } from './model';

/** The logit of a won game. Nothing ongoing is rated as high, or as low as its negative. */
export const CERTAIN = 30;

/** Rates states by the model's own score, with no network. */
export function handMadeEvaluator<State>(model: Model<State>): Evaluator<State> {
  return (state) => {
    const status = model.status(state);
    if (status === ONGOING) return model.score(state);
    return status === WON ? CERTAIN : -CERTAIN;
  };
}

/** Search values can stray just past 0 and 1, where there is no logit. */
const MARGIN = 0.002;

export function logitOf(value: number): number {
  const inside = Math.min(1 - MARGIN, Math.max(MARGIN, value));
  return Math.log(inside / (1 - inside));
}

export const logitAbove = (value: number, floor: number) => logitOf((value - floor) / (1 - floor));

export const chanceFrom = (value: number, { floor, slope, shift }: Calibration) =>
  sigmoid(slope * logitAbove(value, floor) + shift);

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** A chance or a cost that sums and differences have taken out of its range. */
export const asShare = (value: number): number => Math.min(1, Math.max(0, value));
