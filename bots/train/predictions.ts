import { DECISION } from '../network';
import {
  handMadeEvaluator,
  mixSeeds,
  ONGOING,
  Random,
  Shortlist,
  WON,
  type Model,
  type Search,
} from '../search';

export interface Prediction {
  /** The search's value of its best plan. */
  value: number;
  /** 1 for a win and 0 for a loss, less the luck that came after. It has the same mean, and less noise. */
  result: number;
}

/** One for each decision of a game, and how the game ended. */
export interface Predictions {
  won: boolean;
  decisions: Prediction[];
}

export interface CalibrationTask {
  /** Games for fitting and games for checking come from different streams. */
  purpose: 'fit' | 'check';
  seed: number;
  index: number;
  budget: number;
}

const STREAMS = { fit: -1, check: -2 };
const LUCK_DRAWS = 32;
const LONGEST_OPENING = 12;

/** Hints are read by people who have played worse than `expert`, so the hand-made score opens each game. */
function playOpening<State>(model: Model<State>, state: State, random: Random): void {
  const evaluate = handMadeEvaluator(model);
  const best = new Shortlist(model, 1);
  const lastTurn = model.turn(state) + random.below(LONGEST_OPENING + 1);
  while (model.status(state) === ONGOING && model.turn(state) < lastTurn) {
    best.clear();
    model.plan(state, evaluate, best);
    model.copy(best.states[0], state);
    if (model.status(state) === ONGOING) model.advance(state, random, evaluate);
  }
}

export function playCalibrationGame<State>(
  model: Model<State>,
  search: Search<State>,
  { purpose, seed, index, budget }: CalibrationTask,
): Predictions {
  const { valueFunction } = search;
  const random = new Random(mixSeeds(mixSeeds(STREAMS[purpose], seed), index));
  const state = model.createState();
  const steps: { value: number; luckBefore: number }[] = [];
  let luck = 0;
  model.deal(state, random);
  playOpening(model, state, random);
  while (model.status(state) === ONGOING) {
    const [best] = search.run(state, { seed: random.bits(), budget });
    model.copy(best.after, state);
    if (model.status(state) !== ONGOING) break;
    steps.push({ value: best.value, luckBefore: luck });
    luck -= valueFunction.expectation(state, LUCK_DRAWS, random.bits());
    model.advance(state, random, search.evaluate);
    luck += valueFunction.value(state, DECISION);
  }
  const won = model.status(state) === WON;
  const decisions = steps.map(({ value, luckBefore }) => ({
    value,
    result: Number(won) - (luck - luckBefore),
  }));
  return { won, decisions };
}
