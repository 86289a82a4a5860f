import { LOST, ONGOING, Random, WON, type Evaluator, type Model } from '../search';

/** A plan that loses at once in this many draws in a row has no chance. */
const DRAWS_FOR_CERTAIN_LOSS = 100;

/** The network leaves some hope even to a plan after which, say, no card is left to draw. */
export function isCertainLoss<State>(
  { model, evaluate }: { model: Model<State>; evaluate: Evaluator<State> },
  after: State,
  seed: number,
): boolean {
  const [trial, random] = [model.createState(), new Random(seed)];
  for (let draw = 0; draw < DRAWS_FOR_CERTAIN_LOSS && model.status(after) === ONGOING; draw++) {
    model.copy(after, trial);
    model.sample(trial, random);
    model.advance(trial, random, evaluate);
    if (model.status(trial) !== LOST) return false;
  }
  return model.status(after) !== WON;
}
