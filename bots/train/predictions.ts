import { mixSeeds, ONGOING, Random, WON, type Model, type Search } from '../search';

/** The search's value of its best plan at each decision of one game, and how the game ended. */
export interface Predictions {
  won: boolean;
  values: number[];
}

export interface CalibrationTask {
  /** Games for fitting and games for checking come from different streams. */
  purpose: 'fit' | 'check';
  seed: number;
  index: number;
  budget: number;
}

const STREAMS = { fit: -1, check: -2 };

export function playCalibrationGame<State>(
  model: Model<State>,
  search: Search<State>,
  { purpose, seed, index, budget }: CalibrationTask,
): Predictions {
  const random = new Random(mixSeeds(mixSeeds(STREAMS[purpose], seed), index));
  const state = model.createState();
  const values: number[] = [];
  model.deal(state, random);
  while (model.status(state) === ONGOING) {
    const [best] = search.run(state, { seed: random.bits(), budget });
    model.copy(best.after, state);
    if (model.status(state) !== ONGOING) break;
    values.push(best.value);
    model.advance(state, random, search.evaluate);
  }
  return { won: model.status(state) === WON, values };
}
