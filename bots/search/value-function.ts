import {
  AFTER_STATE,
  DECISION,
  loadNetwork,
  sigmoid,
  type Head,
  type Network,
  type Weights,
} from '../network';
import { ONGOING, WON, type Evaluator, type Model } from './model';
import { Random } from './random';
import { CERTAIN } from './value';

/** A lost game is worth up to this much for its progress, so that hopeless play still has an aim. */
const CREDIT_FOR_PROGRESS = 0.1;

/** Values states with a network. A value runs from 0 to 1, and is close to the chance of winning. */
export class ValueFunction<State> {
  private readonly trial: State;
  private readonly random = new Random();

  constructor(
    private readonly model: Model<State>,
    private readonly network: Network,
  ) {
    this.trial = model.createState();
  }

  readonly evaluate: Evaluator<State> = (after) => {
    const status = this.model.status(after);
    if (status === ONGOING) return this.logit(after, AFTER_STATE);
    return status === WON ? CERTAIN : -CERTAIN;
  };

  value(state: State, head: Head): number {
    const status = this.model.status(state);
    if (status === ONGOING) return sigmoid(this.logit(state, head));
    return status === WON ? 1 : CREDIT_FOR_PROGRESS * this.model.progress(state);
  }

  /**
   * The mean value of the decisions that chance may bring after a plan. The value of the one that
   * it does bring, less this, is luck: it averages zero, so taking it out of a result removes
   * noise and adds no bias. A draw costs one network call, where planning costs hundreds.
   */
  expectation(after: State, draws: number, seed: number): number {
    const { model, trial, random } = this;
    let sum = 0;
    for (let draw = 0; draw < draws; draw++) {
      model.copy(after, trial);
      random.reseed(~seed, draw);
      model.advance(trial, random, this.evaluate);
      sum += this.value(trial, DECISION);
    }
    return sum / draws;
  }

  private logit(state: State, head: Head): number {
    const { model, network } = this;
    return network.logit(head, model.features(state, network.features));
  }
}

/** Rates after-states by the hand-made score with its learned correction. */
export const learnedEvaluator = <State>(model: Model<State>, weights: Weights): Evaluator<State> =>
  new ValueFunction(model, loadNetwork(weights, model.featureNames)).evaluate;
